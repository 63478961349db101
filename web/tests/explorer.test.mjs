import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { after, test } from "node:test";
import {
  downloaded,
  genelace,
  hostileGene,
  hostileProject,
  hostileTerm,
  startBrowser,
  startServer,
  visit,
} from "./support.mjs";

const project = hostileProject();
const result = `${project}/network`;
genelace("build", project, "-o", result);
const [server, browser] = await Promise.all([startServer(result), startBrowser()]);
after(() => {
  server.stop();
  return browser.close();
});
const firstRow = (table) => table.split("\n")[1].split("\t");
const [gene] = firstRow(readFileSync(`${result}/network.tsv`, "utf8"));
const region = (page, name) => page.getByRole("region", { name, exact: true });

test("the keyboard alone leads from an alias to a gene and to a link's evidence", () =>
  visit(browser, server.url, async (page) => {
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

    const partner = (await region(page, "Links").getByRole("link").first().innerText()).replace(hostileGene, "");
    await region(page, "Links").focus();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    const strongest = genelace("why", result, gene, partner).match(/^data_set\t(\S+)/m)[1];
    assert.equal(await region(page, "Evidence").locator("td").first().innerText(), strongest);
    await page.reload();
    await region(page, "Evidence").waitFor();
    await page.keyboard.press("Escape");
    await page.waitForURL((url) => !url.hash.includes("link="));
  }));

test("a pasted list gives the command line's candidates and terms, and its filters can be bookmarked", async () => {
  const genes = readFileSync(`${result}/terms.gmt`, "utf8")
    .split("\n")
    .map((line) => line.split("\t").slice(2))
    .find((set) => set.length > 8);
  for (const width of [1280, 375]) {
    await visit(
      browser,
      server.url,
      async (page) => {
        await page.getByLabel("Genes, with").fill(`${genes.join("\n").toLowerCase()}\n<b>nonesuch, 1-Oct`);
        await page.getByRole("button", { name: "Find candidates" }).click();
        await page.getByText("matching no gene: '<b>nonesuch'").waitFor();
        await page.getByText("turned into dates").waitFor();
        await page.getByText("Self-test").waitFor();
        const saved = (name) => downloaded(page, page.getByRole("button", { name }));
        assert.equal(await saved("all candidates"), genelace("rank", result, "--seeds", genes.join()));
        assert.equal(await saved("Download terms"), genelace("enrich", result, "--genes", genes.join()));

        const all = (await saved("Download links")).split("\n");
        await page.getByRole("slider").fill("0.3");
        for (const name of ["coexpression", "inferred from neighbours"])
          await page.getByRole("checkbox", { name }).uncheck();
        await page.reload();
        const kept = (await saved("Download links")).split("\n").slice(1, -1);
        const passes = ([, , probability, , , channels]) =>
          probability >= 0.3 && !["", "coexpression"].includes(channels);
        assert.deepEqual(
          kept,
          all.filter((row) => passes(row.split("\t"))),
        );
        assert.ok(kept.length > 0 && kept.length < all.length - 2);
        await page.getByText(`of ${kept.length} links`).waitFor();
        assert.match(await saved("Save picture"), /PNG/);
      },
      width,
    );
  }
});

test("a search finds terms, and an unknown name is explained", () =>
  visit(browser, `${server.url}#/search?q=alert(2)`, async (page) => {
    await region(page, "Terms").getByRole("link").first().click();
    await page.getByText(`genes are annotated to ${hostileTerm}`).waitFor();
    await page.goto(`${server.url}#/gene?name=<b>x`);
    await page.getByText("'<b>x' matches no gene").waitFor();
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
