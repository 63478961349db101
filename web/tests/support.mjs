// What the page tests share: real results with hostile names, and a browser that reaches only loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import playwright from "playwright-core";

const program = process.env.GENELACE_PROGRAM;
process.env.XDG_CACHE_HOME = mkdtempSync(join(tmpdir(), "genelace-cache-"));
process.on("exit", () => rmSync(process.env.XDG_CACHE_HOME, { recursive: true }));
export const hostileGene = "</script><img/src=x/onerror=alert(1)>";
export const hostileTerm = `=1+1 "</script><script>alert(2)</script> <!-- &amp;`;

export const genelace = (...words) => execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });

/** A simulated project in which every term, every gene's symbol and one data set have hostile names. */
function hostileProject() {
  const folder = mkdtempSync(join(tmpdir(), "genelace-pages-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  genelace("simulate", "-o", folder, "--genes", "1200", "--datasets", "2");
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  edit("genes.tsv", (text) =>
    text.replace(/^(\w+\d)\t.*$/gm, (_, gene) => `${gene}\t${gene}${hostileGene}\talias-${gene}`),
  );
  edit("reference.gmt", (text) => text.replace(/^(\w+)\t[^\t]*/gm, (_, id) => `${id}\t${hostileTerm} ${id}`));
  const [set] = readdirSync(join(folder, "expression"));
  const narrow = readFileSync(join(folder, "expression", set), "utf8").replace(
    /^((?:[^\t\n]*\t){3}[^\t\n]*).*$/gm,
    "$1",
  );
  writeFileSync(join(folder, "expression", "<b>narrow.tsv"), narrow);
  return folder;
}

export async function startServer(result, port = "0") {
  const server = spawn(program, ["serve", result, "--port", port], { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
  return { url: String(line).trim(), stop: () => server.kill() && once(server, "exit") };
}

function startBrowser() {
  const found = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (process.env.BROWSER === "firefox") {
    // Playwright drives an ordinary Firefox by WebDriver BiDi.
    return playwright._bidiFirefox.launch({
      executablePath: process.env.FIREFOX ?? found("firefox-esr"),
      firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0 },
    });
  }
  return playwright.chromium.launch({
    executablePath: process.env.CHROMIUM ?? found("chromium"),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

// Each file of tests is a process, so each has its own.
export const project = hostileProject();
const browser = await startBrowser();
after(() => browser.close());

/** Runs `steps` on a page, and fails if it raised an error or a dialog, made markup of a name, or asked another host. */
export async function visit(url, steps, width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  page.setDefaultTimeout(30_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
  );
  await page.goto(url);
  await steps(page);
  assert.equal(await page.locator("main img, main b, main script").count(), 0);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
  assert.deepEqual(faults, []);
  await page.close();
}

/** The text that a control hands to the browser to save. */
export async function downloaded(page, control) {
  await page.evaluate(() => {
    const link = HTMLAnchorElement.prototype;
    window.create ??= URL.createObjectURL;
    window.saved = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        link.click = () => resolve(blob.text());
        return window.create(blob);
      };
    });
  });
  await control.click();
  return page.evaluate(() => window.saved);
}

export const rowsOf = (table) =>
  table
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));

export const region = (page, name) => page.getByRole("region", { name, exact: true });
