import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { downloaded, genelace, hostileGene, hostileTerm, project, region, rowsOf, visit } from "./support.mjs";

const record = (result) => JSON.parse(readFileSync(`${project}/${result}/model.json`, "utf8"));
const isSvg = (page, text) =>
  page.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, "image/svg+xml").querySelector("svg:root:not(:has(parsererror))") !== null,
    text,
  );

/** The wires that pass behind a box, or leave the picture. */
const linesAstray = (page) =>
  page.locator(".wiring svg").evaluate((image) => {
    const boxes = [...image.querySelectorAll(".box")].map((box) => {
      const { e, f } = box.transform.baseVal[0].matrix;
      return [e, f, box.querySelector("rect").getBBox()];
    });
    const isAstray = ({ x, y }) =>
      Math.min(x, y) < 0 ||
      x > image.width.baseVal.value ||
      boxes.some(([left, top, { width, height }]) => Math.abs(x - left) < width / 2 && Math.abs(y - top) < height / 2);
    return [...image.querySelectorAll(":scope > path")].filter((line) =>
      Array.from({ length: 100 }, (_, i) => line.getPointAtLength((i / 99) * line.getTotalLength())).some(isAstray),
    ).length;
  });

test("a MAGIC report tells of no rescaling, and printing cuts no table", async () => {
  genelace("build", project, "--method", "magic", "-o", `${project}/magic`);
  await visit(`file://${project}/magic/report.html`, async (page) => {
    await page.getByRole("img", { name: "Do the probabilities hold?" }).waitFor();
    assert.equal(await page.getByText("rescaling").count(), 0);
    const clipped = await page.evaluate(() => {
      for (const rule of document.styleSheets[0].cssRules)
        if (rule.media?.mediaText === "print") rule.media.mediaText = "all";
      return [...document.querySelectorAll(".scroll")].filter((box) => getComputedStyle(box).overflow !== "visible")
        .length;
    });
    assert.equal(clipped, 0);
  });
});

test("a network's report gives the verdict and figures that can be saved", async () => {
  genelace("build", project, "-o", `${project}/network`);
  for (const width of [1280, 375]) {
    await visit(
      `file://${project}/network/report.html`,
      async (page) => {
        const text = await page.locator("main").innerText();
        const { links, accuracy } = record("network");
        assert.ok(text.includes(links.toLocaleString("en")));
        assert.ok(text.includes(`average precision is ${accuracy.average_precision.toFixed(3)}`));
        assert.match(
          await page.getByRole("region", { name: "Rejected" }).innerText(),
          /<b>narrow\s+fewer than 5 arrays/,
        );
        for (const name of [
          "Precision against coverage",
          "Do the probabilities hold?",
          "Which sets supply",
          "set0001",
        ]) {
          assert.ok(await page.getByRole("img", { name }).locator("path, circle, rect").count(), name);
        }
        assert.equal(await region(page, "Data sets that helped").locator("td").nth(1).innerText(), "Yes");
        const keys = (await page.getByRole("img", { name: "Precision against" }).allTextContents()).join();
        for (const { name } of record("network").channels) assert.ok(keys.includes(name), name);
        const saved = await downloaded(page, page.getByRole("button", { name: "Bias in the reference" }));
        assert.ok(await isSvg(page, saved));
        assert.ok((await page.getByRole("img", { name: "Bias" }).textContent()).includes(hostileTerm));
      },
      width,
    );
  }
});

test("a pathway report draws each model, and gains the learning curves", async () => {
  genelace("pathways", "infer", project, "-o", `${project}/pathways`);
  const url = `file://${project}/pathways/report.html`;
  await visit(url, async (page) => {
    for (const effect of ["activates", "represses"])
      assert.ok((await page.locator(`svg > [marker-end="url(#${effect})"]`).count()) > 1);
    const drawn = (effect) => page.locator(`svg > [marker-end="url(#${effect})"]`).count();
    assert.ok((await drawn("open")) < (await drawn("activates")));
    await page.getByLabel("Show").selectOption("Model 1");
    await page.getByRole("img", { name: "Model 1" }).waitFor();
    assert.equal(await linesAstray(page), 0);
    assert.ok(await page.getByRole("img", { name: "Model 1" }).locator('> [marker-end="url(#open)"]').count());
    assert.ok(await isSvg(page, await downloaded(page, page.getByRole("button", { name: "Model 1" }))));
    const advised = rowsOf(genelace("pathways", "design", `${project}/pathways`, "--batch", "20"));
    assert.deepEqual(
      await region(page, "Experiments").locator("td:first-child").allTextContents(),
      advised.map(([name]) => name + hostileGene),
    );
    assert.equal(await page.getByText("proven optimal").count(), Number(record("pathways").optimum.statuses_proven));

    await page.evaluate(() => history.back());
    await page.getByRole("img", { name: "Model 0" }).waitFor();
    assert.equal(await page.getByLabel("Show").inputValue(), "Model 0");
    assert.equal(await linesAstray(page), 0);
    const [source] = rowsOf(readFileSync(`${project}/pathways/edges.tsv`, "utf8")).find((row) => row[5] === "1");
    await page.getByLabel("Find a gene").fill(source + hostileGene);
    await page.keyboard.press("Enter");
    await page.getByRole("status").getByText("Model 1").waitFor();
    assert.equal(await page.locator(".found").count(), 1);
    assert.equal(await page.getByText("Learning curves").count(), 0);
  });
  genelace("pathways", "simulate", `${project}/pathways`, "--experiments", "10", "--repeats", "5");
  await visit(url, (page) => page.getByRole("img", { name: "Learning curves" }).waitFor(), 375);
});
