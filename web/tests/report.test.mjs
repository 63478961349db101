import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { downloaded, genelace, hostileGene, hostileProject, hostileTerm, startBrowser, visit } from "./support.mjs";

const project = hostileProject();
const browser = await startBrowser();
after(() => browser.close());
const record = (result) => JSON.parse(readFileSync(`${project}/${result}/model.json`, "utf8"));
const isSvg = (page, text) =>
  page.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, "image/svg+xml").querySelector("svg:root:not(:has(parsererror))") !== null,
    text,
  );

test("a network's report gives the verdict and figures that can be saved", async () => {
  genelace("build", project, "-o", `${project}/network`);
  for (const width of [1280, 375]) {
    await visit(
      browser,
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
  await visit(browser, url, async (page) => {
    for (const effect of ["activates", "represses"])
      assert.ok((await page.locator(`svg > [marker-end="url(#${effect})"]`).count()) > 1);
    const drawn = (effect) => page.locator(`svg > [marker-end="url(#${effect})"]`).count();
    assert.ok((await drawn("open")) < (await drawn("activates")));
    await page.getByLabel("Show").focus();
    await page.keyboard.press("ArrowDown");
    assert.ok(await page.getByRole("img", { name: "Model 1" }).locator('> [marker-end="url(#open)"]').count());
    assert.ok(await isSvg(page, await downloaded(page, page.getByRole("button", { name: "Model 1" }))));
    const best = genelace("pathways", "design", `${project}/pathways`).split("\n")[1].split("\t")[0];
    assert.equal(
      await page.getByRole("region", { name: "Experiments" }).locator("td").first().innerText(),
      best + hostileGene,
    );
    assert.equal(await page.getByText("Learning curves").count(), 0);
  });
  genelace("pathways", "simulate", `${project}/pathways`, "--experiments", "10", "--repeats", "5");
  await visit(browser, url, (page) => page.getByRole("img", { name: "Learning curves" }).waitFor(), 375);
});
