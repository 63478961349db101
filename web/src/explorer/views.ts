// The explorer's views. Each turns an address into a page.
import { type Child, el, faint, table, tiles, warning } from "../dom";
import { count, percent, significant } from "../format";
import { address, ask, type GenePage, type ListPage, type Matches, type Predictions, type Summary } from "./api";
import { networkSection } from "./network";
import {
  describedGene,
  downloadButton,
  failure,
  geneLink,
  heading,
  later,
  listForm,
  termLink,
  withCommas,
} from "./parts";

type View = (query: URLSearchParams, summary: Summary) => Promise<Child>;

export const home: View = async (_, summary) => [
  heading("Explore this network"),
  tiles(
    [count(summary.genes), "genes"],
    [count(summary.links), "links"],
    [count(summary.channels.length), "channels of evidence"],
  ),
  el("h2", {}, "What does a gene do?"),
  el(
    "p",
    {},
    "Search for it above by any of its names, or try ",
    withCommas(summary.example.slice(0, 3).map(geneLink)),
    ".",
  ),
  el("h2", {}, "Which genes belong with mine?"),
  listForm(""),
  el(
    "p",
    {},
    el(
      "a",
      { href: address("list", { genes: summary.example.map((gene) => gene.name).join(" ") }) },
      "Try an example list",
    ),
  ),
];

const search: View = async (query) => {
  const text = query.get("q") ?? "";
  const { exact, genes, terms } = await ask<Matches>("search", { q: text });
  if (exact) location.replace(address("gene", { name: exact.name }));
  return [
    heading(`Matches for “${text}”`),
    genes.length + terms.length === 0 && warning("No gene or term of this result has such a name."),
    genes.length > 0 && [
      el("h2", {}, "Genes"),
      table("Genes", genes, [
        ["Gene", geneLink],
        ["Systematic name", (gene) => gene.name],
        ["Matching alias", (gene) => gene.alias],
        ["Description", (gene) => gene.description],
      ]),
    ],
    terms.length > 0 && [
      el("h2", {}, "Terms"),
      table("Terms", terms, [
        ["Term", termLink],
        ["Genes", (term) => count(term.size), "number"],
      ]),
    ],
  ];
};

function predictedTerms({ problem, terms }: Predictions): Child {
  if (terms.length === 0)
    return faint(problem ? `None, because ${problem}.` : "None: this gene has no annotated neighbours.");
  return [
    table("Predicted processes", terms, [
      ["Process", (term) => [termLink(term), term.known && " (known)"]],
      ["Probability", (term) => percent(term.probability), "number"],
      ["Chiefly from", (term) => withCommas(term.neighbours.map(geneLink))],
    ]),
    faint("The gene's own annotations play no part in these predictions."),
  ];
}

const gene: View = async (query, summary) => {
  const { name, label, description, aliases, terms } = await ask<GenePage>("gene", { name: query.get("name") ?? "" });
  const otherNames = [name, ...aliases].filter((other) => other !== label);
  return [
    heading(label),
    description && el("p", {}, description),
    otherNames.length > 0 && faint(`Also called ${otherNames.slice(0, 12).join(", ")}`),
    el(
      "p",
      {},
      terms.length > 0 ? ["Annotated to ", withCommas(terms.map(termLink))] : "It has no annotation in this result.",
    ),
    networkSection({ name }, summary),
    el("h2", {}, "Predicted processes"),
    later(ask<Predictions>("predictions", { name }).then(predictedTerms), "Predicting…"),
  ];
};

function listResults(genes: string, page: ListPage, summary: Summary): Child {
  const trust = ask<{ verdict: string; trusted: boolean }>("trust", { genes }).then(({ verdict, trusted }) =>
    (trusted ? faint : warning)(`Self-test: ${verdict}.`),
  );
  return [
    el(
      "p",
      {},
      page.term
        ? `${count(page.recognised)} genes are annotated to ${page.term.name || page.term.id}.`
        : `${count(page.recognised)} genes recognised.`,
    ),
    page.complaints.map((complaint) => warning(complaint.replace(/^s/, "S"))),
    later(trust, "Testing whether these genes find each other…"),
    el(
      "div",
      { className: "columns" },
      el(
        "section",
        {},
        el("h2", {}, "Candidates"),
        page.candidates.length === 0
          ? faint("No other gene is linked to these.")
          : [
              table("Candidates", page.candidates, [
                ["Gene", describedGene],
                ["Score", (row) => row.score.toPrecision(3), "number"],
                ["Linked to", (row) => withCommas(row.seeds.map(geneLink))],
              ]),
              el(
                "div",
                { className: "row" },
                downloadButton("Download all candidates", "candidates", () => ({ genes })),
              ),
            ],
      ),
      el(
        "section",
        {},
        el("h2", {}, "Enriched terms"),
        page.terms.length === 0
          ? faint("No term is enriched at a false-discovery rate of 5%.")
          : [
              table("Enriched terms", page.terms, [
                ["Term", termLink],
                ["Genes", (row) => `${row.hits} of ${count(row.size)}`, "number"],
                ["FDR", (row) => significant(row.fdr), "number"],
              ]),
              el(
                "div",
                { className: "row" },
                downloadButton("Download terms", "terms", () => ({ genes })),
              ),
            ],
      ),
    ),
    networkSection({ genes }, summary),
  ];
}

const list: View = async (query, summary) => {
  const genes = query.get("genes") ?? "";
  const results =
    genes.trim() && (await ask<ListPage>("list", { genes }).then((page) => listResults(genes, page, summary), failure));
  return [heading("Gene list"), listForm(genes), results];
};

export const views = new Map<string, View>(Object.entries({ search, gene, list }));
