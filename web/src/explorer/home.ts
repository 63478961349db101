// The first page, and the results of a search.
import { type Child, el, table, tiles, warning } from "../dom";
import { count } from "../format";
import { address, ask, type Matches, type View } from "./api";
import { pairForm } from "./evidence";
import { geneLink, heading, listForm, termLink, withCommas } from "./parts";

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
  el("h2", {}, "Why are two genes linked?"),
  pairForm(summary),
];

export function termTable({ terms, areGuesses }: Matches): Child {
  return (
    terms.length > 0 && [
      el("h2", {}, areGuesses ? "Did you mean one of these terms?" : "Terms"),
      table("Terms", terms, [
        ["Term", termLink],
        ["Genes", (term) => count(term.size), "number"],
      ]),
    ]
  );
}

export const search: View = async (query) => {
  const text = query.get("q") ?? "";
  const matches = await ask<Matches>("search", { q: text });
  const { exact, genes, areGuesses } = matches;
  if (exact) location.replace(address("gene", { name: exact.name }));
  return [
    heading(`Matches for “${text}”`),
    areGuesses && warning("No gene or term of this result has such a name."),
    genes.length > 0 && [
      el("h2", {}, "Genes"),
      table("Genes", genes, [
        ["Gene", geneLink],
        ["Systematic name", (gene) => gene.name],
        ["Matching alias", (gene) => gene.alias],
        ["Description", (gene) => gene.description],
      ]),
    ],
    termTable(matches),
  ];
};
