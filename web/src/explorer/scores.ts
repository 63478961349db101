// Candidates from a table with a score for each gene.
import { type Child, el, faint, fill, row, table } from "../dom";
import { sentence } from "../format";
import { address, ask, type Gene, type Query, type View } from "./api";
import { describedGene, downloadButton, filePicker, heading, later, verdict } from "./parts";

interface ScorePage {
  notes: string[];
  verdict: string;
  trusted: boolean;
  candidates: (Gene & { predicted: number; own: number | null; combined: number; bestOfLocus: boolean })[];
}

/** A table is too large for an address, so the last one is kept here, for Back. */
let latest: { query: Query; page: Promise<ScorePage> } | undefined;

function results(page: ScorePage, query: Query): Child {
  const best = page.candidates
    .slice(0, 50)
    .map((gene) => gene.name)
    .join(" ");
  return [
    page.notes.map((note) => faint(sentence(note))),
    verdict(page.verdict, page.trusted),
    row(
      downloadButton("Download all genes", "scores.tsv", query),
      el("a", { href: address("list", { genes: best }) }, "Open the best 50 as a list"),
    ),
    table("Candidates", page.candidates, [
      ["Gene", describedGene],
      ["Predicted by other genes", (gene) => gene.predicted.toFixed(2), "number"],
      ["Its own score", (gene) => gene.own?.toFixed(2), "number"],
      ["Both together", (gene) => gene.combined.toFixed(2), "number"],
      ["Best of its locus", (gene) => gene.bestOfLocus && "yes"],
    ]),
  ];
}

export const scores: View = async () => {
  const shown = el("div");
  const box = el("textarea", {
    rows: 3,
    spellcheck: false,
    ariaLabel: "Table of scores",
    placeholder: "Or paste it here",
  });
  const column = el("input", { type: "search", size: 14, placeholder: "found by its title" });
  const show = (): void => {
    const asked = latest;
    if (asked)
      fill(
        shown,
        later(
          asked.page.then((page) => results(page, asked.query)),
          "Predicting…",
        ),
      );
  };
  const send = (table: string): void => {
    const query = { table, column: column.value };
    latest = { query, page: ask<ScorePage>("scores", query) };
    show();
  };
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    send(box.value || String(latest?.query.table ?? ""));
  };
  show();
  return [
    heading("Table of scores"),
    el(
      "p",
      {},
      "Give a score for every gene: MAGMA's results for a GWAS, a CRISPR screen, or a DESeq2 table. Each gene is then predicted from the others.",
    ),
    el(
      "form",
      { onsubmit },
      filePicker("File", send),
      box,
      row(el("label", {}, "Column ", column), el("button", { type: "submit" }, "Find candidates")),
    ),
    shown,
  ];
};
