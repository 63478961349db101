// A list of genes: its candidates, its terms and its network.
import { type Child, el, faint, row, table, warning } from "../dom";
import { count, percent, sentence, significant } from "../format";
import { address, ask, type ListPage, type Matches, Unreachable, type View } from "./api";
import { termTable } from "./home";
import { networkSection } from "./network";
import {
  describedGene,
  downloadButton,
  failure,
  geneLink,
  heading,
  listForm,
  termLink,
  verdict,
  withCommas,
} from "./parts";

function recognised({ recognised: genes, term, complaints }: ListPage): Child {
  const title = term
    ? `${count(genes.length)} genes are annotated to ${term.name || term.id}`
    : `${count(genes.length)} genes recognised`;
  const names = genes.map((gene) => gene.label).join(", ");
  return [
    el("details", { open: genes.length <= 30 }, el("summary", {}, title), names),
    complaints.map((complaint) => warning(sentence(complaint))),
  ];
}

function candidates(genes: string, page: ListPage): Child {
  return el(
    "section",
    {},
    el("h2", {}, "Candidates"),
    row(
      downloadButton("Download all candidates", "candidates.tsv", { genes }),
      faint("The probability is that of being among your list's missing genes, if it lacks as many as it has."),
    ),
    table("Candidates", page.candidates, [
      ["Gene", describedGene],
      ["Score", (gene) => gene.score.toFixed(1), "number"],
      ["Probability", (gene) => gene.probability !== null && percent(gene.probability), "number"],
      ["Found by", (gene) => gene.channels.join(", ")],
      ["Linked to", (gene) => withCommas(gene.seeds.map(geneLink))],
    ]),
  );
}

function termsAndChannels(genes: string, { terms, channels }: ListPage): Child {
  return el(
    "div",
    { className: "columns" },
    el(
      "section",
      {},
      el("h2", {}, "Enriched terms"),
      terms.length === 0
        ? faint("No term is enriched at a false-discovery rate (FDR) of 5%.")
        : [
            row(downloadButton("Download terms", "terms.tsv", { genes })),
            table("Enriched terms", terms, [
              ["Term", termLink],
              ["Genes", (term) => `${term.hits} of ${count(term.size)}`, "number"],
              ["FDR", (term) => significant(term.fdr), "number"],
            ]),
          ],
    ),
    channels.length > 0 &&
      el(
        "section",
        {},
        el("h2", {}, "Which evidence knows these genes"),
        faint("The AUC is 0.5 by chance, and 1 if the channel tells them from all like genes."),
        table("Channels", channels, [
          ["Channel", (channel) => channel.name],
          ["AUC", (channel) => channel.auc.toFixed(2), "number"],
          ["Beyond chance", (channel) => (channel.p <= 0.05 ? "yes" : "no")],
        ]),
      ),
  );
}

export const list: View = async (query, summary) => {
  const genes = query.get("genes") ?? "";
  const group = query.get("group");
  if (group) {
    const back = el("a", { href: address("list", { genes }) }, "Back to the whole list");
    return [heading("Part of a gene list"), back, await networkSection({ genes, group }, summary)];
  }
  const found = async (page: ListPage): Promise<Child> => [
    recognised(page),
    verdict(`Self-test: ${page.verdict}`, page.trusted),
    candidates(genes, page),
    await networkSection({ genes }, summary),
    termsAndChannels(genes, page),
  ];
  const notFound = async (error: unknown): Promise<Child> => {
    if (error instanceof Unreachable) throw error;
    return [failure(error), termTable(await ask<Matches>("search", { q: genes.slice(0, 200) }))];
  };
  return [
    heading("Gene list"),
    listForm(genes),
    genes.trim() && (await ask<ListPage>("list", { genes }).then(found, notFound)),
  ];
};
