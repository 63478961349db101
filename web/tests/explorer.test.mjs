import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { after, test } from "node:test";
import {
  downloaded,
  genelace,
  hostileGene,
  hostileTerm,
  project,
  region,
  rowsOf,
  startServer,
  visit,
} from "./support.mjs";

const result = `${project}/network`;
genelace("build", project, "-o", result);
const server = await startServer(result);
after(() => server.stop());
const firstRow = (table) => table.split("\n")[1].split("\t");
const [gene] = firstRow(readFileSync(`${result}/network.tsv`, "utf8"));
const terms = readFileSync(`${result}/terms.gmt`, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t").slice(2));
const saver = (page) => (name) => downloaded(page, page.getByRole("button", { name }));

test("the keyboard alone leads from an alias to a gene and to a link's evidence", () =>
  visit(server.url, async (page) => {
    await page.getByRole("heading", { name: "Explore" }).waitFor();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.type(`ALIAS-${gene}`);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: gene + hostileGene }).waitFor();
    const predicted = firstRow(genelace("annotate", result, "--genes", gene))[1];
    assert.equal(
      await region(page, "Predicted processes").getByRole("link").first().innerText(),
      `${hostileTerm} ${predicted}`,
    );

    const partner = (await region(page, "Links").getByRole("link").nth(1).innerText()).replace(hostileGene, "");
    await region(page, "Links").focus();
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    const strongest = genelace("why", result, gene, partner).match(/^data_set\t(\S+)/m)[1];
    assert.equal(await region(page, "Evidence").locator("td").first().innerText(), strongest);
    await page.reload();
    await region(page, "Evidence").waitFor();
    await page.keyboard.press("Escape");
    await page.waitForURL((url) => !url.hash.includes("link="));
  }));

test("a pasted list gives the command line's candidates and terms, and its filters can be bookmarked", async () => {
  const genes = terms.find((set) => set.length > 8);
  for (const width of [1280, 375]) {
    await visit(
      server.url,
      async (page) => {
        await page.getByLabel("Genes, with").fill(`${genes.join("\n").toLowerCase()}\n<b>nonesuch, 1-Oct`);
        await page.getByRole("button", { name: "Find candidates" }).click();
        await page.getByText("matching no gene: '<b>nonesuch'").waitFor();
        await page.getByText("turned into dates").waitFor();
        await page.getByText("Self-test").waitFor();
        const saved = saver(page);
        await page.getByText(`${genes.length} genes recognised`).waitFor();
        assert.equal(await saved("all candidates"), genelace("rank", result, "--seeds", genes.join()));
        assert.equal(await saved("Download terms"), genelace("enrich", result, "--genes", genes.join()));

        const links = async () => rowsOf(await saved("Download links")).filter(([, other]) => other);
        const all = await links();
        await page.getByRole("slider").fill("0.3");
        for (const name of ["coexpression", "inferred from neighbours"])
          await page.getByRole("checkbox", { name }).uncheck();
        await page.reload();
        const kept = await links();
        assert.ok(
          kept.every(
            ([, , probability, , , channels]) => probability >= 0.3 && !["", "coexpression"].includes(channels),
          ),
        );
        assert.ok(kept.length > 0 && kept.length < all.length);
        assert.match(await saved("Save as SVG"), /0\.3\s[^/]*(or|more)/);
      },
      width,
    );
  }
});

test("the drawn, listed, saved and downloaded network are one, and darker is likelier", () =>
  visit(`${server.url}#/gene?name=${gene}&added=50`, async (page) => {
    const saved = saver(page);
    const rows = rowsOf(await saved("Download links"));
    assert.equal(await page.locator(".node").count(), new Set(rows.flatMap((row) => row.slice(0, 2))).size);
    assert.ok(rows.length > 50 && rows.every(([a, , , , , , , yours]) => (a === gene) === (yours === "yes")));
    assert.equal(await page.locator(".link").count(), rows.length);
    assert.equal(await region(page, "Links").locator("tbody tr").count(), rows.length);
    assert.equal((await saved("Save as SVG")).match(/class="link"/g).length, rows.length);
    assert.equal((await saved("GraphML")).match(/<edge /g).length, rows.length);
    const cx2 = Object.assign({}, ...JSON.parse(await saved("CX2")));
    assert.equal(cx2.edges.length, rows.length);
    assert.deepEqual(
      cx2.nodes.filter((node) => node.v.yours).map((node) => node.v.name),
      [gene],
    );
    const lines = await page
      .locator(".link")
      .evaluateAll((all) =>
        all.map((line) => [line.textContent, line.getAttribute("stroke"), line.getAttribute("stroke-dasharray")]),
      );
    for (const [title, ink] of lines)
      assert.ok(Math.abs(90 * (1 - title.split(" ").at(-1)) - ink.match(/(\d+)%\)/)[1]) < 1.5);
    assert.equal(
      lines.filter(([, , dashes]) => dashes === "none").length,
      rows.filter((row) => row[6] === "experiment").length,
    );
    assert.ok(
      (await page
        .locator("main a, main button, main input")
        .evaluateAll((all) => all.filter((control) => control.tabIndex === 0).length)) < 60,
    );
  }));

test("a long list is shown whole, as groups that open, and Back returns to the place", () => {
  const genes = [...new Set(terms.flat())].slice(0, 234);
  return visit(`${server.url}#/list?genes=${genes.join("+")}`, async (page) => {
    const groups = rowsOf(await saver(page)("Download groups"));
    assert.deepEqual(groups.map(([name]) => name).sort(), [...genes].sort());
    const link = region(page, "Groups").getByRole("link").first();
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await link.click();
    await page.getByRole("heading", { name: "Group 1" }).waitFor();
    assert.equal(await page.locator(".node").count(), groups.filter(([, group]) => group === "1").length);
    await page.evaluate(() => history.back());
    await region(page, "Groups").waitFor();
    assert.ok(place > 0 && Math.abs((await page.evaluate(() => scrollY)) - place) < 5);
  });
});

test("pasted rows of a spreadsheet give their genes, and none from the descriptions", () =>
  visit(server.url, async (page) => {
    const [a, b, c, d] = terms.find((set) => set.length > 8);
    await page.getByLabel("Genes, with").fill(`Gene\tNote\n${a}\tclone #1\n${b}\tbinds ${d}\n${c}\t#N/A`);
    await page.getByRole("button", { name: "Find candidates" }).click();
    await page.getByText("3 genes recognised").waitFor();
  }));

test("filters carry over to the next gene, and any pair can be asked about", () =>
  visit(`${server.url}#/gene?name=${gene}`, async (page) => {
    await page.getByRole("button", { name: "No channels" }).click();
    await page.getByText("No link passes").waitFor();
    await page.getByRole("checkbox", { name: "genetic" }).check();
    const other = terms.flat().find((name) => name !== gene);
    await page.getByLabel("Search", { exact: true }).fill(other);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: other + hostileGene }).waitFor();
    assert.equal(await page.locator("input:checked").count(), 1);
    await page.getByLabel("Second gene").fill(gene);
    await page.getByRole("button", { name: "Show evidence" }).click();
    await page.getByRole("dialog").getByRole("heading", { name: gene }).waitFor();
  }));

test("a stopped server is named as such, and the page recovers when it returns", async () => {
  let own = await startServer(result);
  await visit(own.url, async (page) => {
    await page.getByRole("heading", { name: "Explore" }).waitFor();
    await own.stop();
    await page.evaluate((name) => location.assign(`#/gene?name=${name}`), gene);
    await page.getByText("server is not answering").waitFor();
    own = await startServer(result, new URL(own.url).port);
    await page.getByRole("heading", { name: gene + hostileGene }).waitFor();
  }).finally(() => own.stop());
});

test("a table of scores and the modules give the command line's answers", () =>
  visit(`${server.url}#/scores`, async (page) => {
    const genes = rowsOf(readFileSync(`${result}/genes.tsv`, "utf8")).map(([name]) => name);
    writeFileSync(
      `${project}/scores.csv`,
      `gene,score\n${genes.map((name, i) => `${name},${Math.sin(i * i)}\n`).join("")}`,
    );
    await page
      .getByLabel("Table of scores")
      .evaluate((box, text) => Object.assign(box, { value: text }), readFileSync(`${project}/scores.csv`, "utf8"));
    await page.getByRole("button", { name: "Find candidates" }).click();
    await page.getByText("with a correlation of").waitFor();
    const saved = saver(page);
    assert.equal(await saved("Download all genes"), genelace("rank", result, "--scores", `${project}/scores.csv`));

    await page.getByRole("link", { name: "Modules" }).click();
    assert.equal(await saved("Download modules"), genelace("modules", result));
    const samples = (await saved("Download activity")).split("\n")[0].split("\t").slice(1);
    const traits = `sample,dose\n${samples.map((name, i) => `${name},${i}\n`).join("")}`;
    writeFileSync(`${project}/traits.csv`, traits);
    await page.getByLabel("traits").setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(traits) });
    assert.equal(
      await saved("Download traits"),
      genelace("modules", result, "--matrix", "set0001", "--traits", `${project}/traits.csv`),
    );
    assert.match(await saved("Save as SVG: Modules against traits"), /false-discovery/);
    assert.equal((await page.getByRole("img", { name: "Activity" }).locator(".cell").count()) % samples.length, 0);
  }));

test("idle connections hold up nobody", async () => {
  const idle = Array.from({ length: 50 }, () => connect(new URL(server.url).port, "127.0.0.1"));
  await Promise.all(
    idle.map((socket) => new Promise((sent) => socket.resume().write("GET /api/summary HTTP/1.1\r\n", sent))),
  );
  assert.equal((await fetch(`${server.url}api/summary`)).status, 200);
  assert.ok(idle.at(-1).bytesRead === 0 && !idle.at(-1).readableEnded, "it waited for them to be dropped");
  for (const socket of idle) socket.destroy();
});

test("a search finds terms, and an unknown name is explained", () =>
  visit(`${server.url}#/search?q=alert(2)`, async (page) => {
    await region(page, "Terms").getByRole("link").first().click();
    await page.getByText(`genes are annotated to ${hostileTerm}`).waitFor();
    await page.evaluate(() => location.assign("#/gene?name=<b>x"));
    await page.getByText("'<b>x' matches no gene").waitFor();
    await page.evaluate((text) => location.assign(`#/search?q=${text}`), "alret(2)</script> <!-- amp");
    await page.getByText("Did you mean").waitFor();
    await page.getByRole("link", { name: "Report" }).click();
    await page.getByRole("heading", { name: "Gene network report" }).waitFor();
  }));

test("the server gives only this result, to its own address, for requests within the limit", async () => {
  const status = async (path, options = {}, body = undefined) => {
    const [response] = await once(request(server.url, { path, ...options }).end(body), "response");
    return response.resume().statusCode;
  };
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal(await status("/api/summary", { headers: { Host: "localhost:9" } }), 200);
  assert.equal(await status("/api/summary", { headers: { Host: "localhost.example" } }), 403);
  for (const path of [
    "/model.json",
    "/../genelace.toml",
    "/%2e%2e/genelace.toml",
    `/api/list?genes=${project}/genes.tsv`,
  ])
    assert.equal(await status(path), 404);
  assert.equal(await status("/api/list", { method: "POST" }, "x".repeat(1_100_000)), 413);
  assert.equal(await status("/api/list", { method: "POST", headers: { "Transfer-Encoding": "chunked" } }, gene), 400);
  assert.throws(() => genelace("serve", result, "--port", new URL(server.url).port), /cannot listen/);
});
