// The explorer: a bar with the search box, and the view that the address names.
import { el, fill } from "../dom";
import { address, ask, currentAddress, type Matches, type Summary, Unreachable, type View } from "./api";
import { showEvidence } from "./evidence";
import { gene } from "./gene";
import { home, search } from "./home";
import { list } from "./list";
import { modules } from "./modules";
import { failure, heading } from "./parts";
import { keepPlaces, restorePlace } from "./place";
import { scores } from "./scores";

const views = new Map<string, View>(Object.entries({ search, gene, list, scores, modules }));
let latest = 0;

function searchForm(): HTMLElement {
  const suggestions = el("datalist", { id: "suggestions" });
  const box = el("input", {
    type: "search",
    placeholder: "Gene, alias or term",
    ariaLabel: "Search",
    required: true,
    autocomplete: "off",
  });
  box.setAttribute("list", suggestions.id);
  box.oninput = async () => {
    const q = box.value;
    const matches = await ask<Matches>("search", { q }).catch(() => null);
    if (matches && q === box.value)
      fill(
        suggestions,
        matches.genes
          .slice(0, 8)
          .map(({ label, alias, name, description }) =>
            el("option", { value: label, label: alias || description || name }),
          ),
      );
  };
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    location.hash = address("search", { q: box.value });
    box.value = "";
  };
  return el("form", { role: "search", onsubmit }, box, suggestions, el("button", { type: "submit" }, "Search"));
}

async function show(main: HTMLElement, summary: Summary): Promise<void> {
  const turn = ++latest;
  const { view, query } = currentAddress();
  const content = await (views.get(view) ?? home)(query, summary).catch((error) => [
    heading(error instanceof Unreachable ? "No connection" : "Not found"),
    failure(error, () => show(main, summary)),
  ]);
  if (turn !== latest) return;
  fill(main, content);
  const title = main.querySelector("h1");
  document.title = `${title?.textContent} · genelace`;
  title?.focus({ preventScroll: true });
  restorePlace(main);
  const [a, b] = query.getAll("link");
  if (a && b) showEvidence(a, b, summary);
}

ask<Summary>("summary").then(
  (summary) => {
    const main = el("main");
    document.body.append(
      el(
        "nav",
        { className: "bar" },
        el("a", { className: "brand", href: "#/" }, "genelace"),
        el("a", { href: "#/list" }, "Gene list"),
        el("a", { href: "#/scores" }, "Table of scores"),
        el("a", { href: "#/modules" }, "Modules"),
        summary.hasReport && el("a", { href: "report.html" }, "Report"),
        searchForm(),
      ),
      main,
    );
    keepPlaces();
    addEventListener("hashchange", () => show(main, summary));
    return show(main, summary);
  },
  (error) => document.body.append(failure(error)),
);
