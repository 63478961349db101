// The evidence behind one link, in a dialog.
import { button, type Child, el, faint, table, warning } from "../dom";
import { percent } from "../format";
import { ask, type Evidence, type Gene, remember, type Summary } from "./api";
import { geneLink, later, termLink, withCommas } from "./parts";

const caveats = {
  experiment: "",
  literature: "Its strongest evidence is that papers name both genes, which is no experiment on the pair.",
  prediction: "Its strongest evidence is a prediction from sequence or structure, and no experiment.",
  neighbours: "The data on this pair itself explain under half of that: it owes most to the genes' neighbours.",
};

function describe({ a, b, confidence, basis, dataSets, samples, routes, terms }: Evidence, summary: Summary): Child {
  return [
    el("h2", {}, geneLink(a), " and ", geneLink(b)),
    el(
      "p",
      {},
      confidence === null
        ? "The network does not link these genes."
        : `The link's ${summary.measure} is ${confidence.toFixed(2)}.`,
    ),
    confidence !== null && dataSets.length > 0 && caveats[basis] && warning(caveats[basis]),
    dataSets.length === 0
      ? el(
          "p",
          {},
          `No data set has this pair itself${confidence === null ? "" : ": the link rests on the genes' neighbours"}.`,
        )
      : [
          table("Evidence", dataSets, [
            ["Data set", (set) => set.name],
            ["LLS", (set) => set.lls.toFixed(2), "number"],
            ["Raw score", (set) => set.raw?.toPrecision(3), "number"],
            ["Channel", (set) => set.channel],
            ["Meaning", (set) => summary.channels.find(({ name }) => name === set.channel)?.explanation],
          ]),
          faint("A log-likelihood score (LLS) of 1 makes a shared function 2.7 times as likely."),
        ],
    samples.length > 0 && [
      el("h3", {}, "Samples that drive their co-expression"),
      table("Samples", samples, [
        ["Data set", (row) => row.dataSet],
        ["Sample", (row) => row.sample],
        ["Both are", (row) => (row.areHigh ? "high" : "low")],
        ["Share of r", (row) => percent(row.share), "number"],
      ]),
    ],
    routes.length > 0 && [
      el("h3", {}, "Joined through"),
      withCommas(routes.map((via) => via.map((gene, i) => [i > 0 && " – ", geneLink(gene)]))),
    ],
    terms.length > 0 && [
      el("h3", {}, "Terms of both genes' neighbours"),
      withCommas(terms.map((term) => [termLink(term), ` (${percent(term.share)})`])),
    ],
  ];
}

export function showEvidence(a: string, b: string, summary: Summary): void {
  const content = ask<Evidence>("link", { a, b }).then((evidence) => describe(evidence, summary));
  const dialog: HTMLDialogElement = el(
    "dialog",
    { ariaLabel: "Evidence" },
    button("Close", () => dialog.close()),
    later(content, "Loading…"),
  );
  dialog.onclose = () => {
    remember({ link: [] });
    dialog.remove();
  };
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  remember({ link: [a, b] });
}

/** Asks about any two genes. With `first`, only the second is typed. */
export function pairForm(summary: Summary, first?: Gene): HTMLElement {
  const box = (ariaLabel: string): HTMLInputElement =>
    el("input", { type: "search", size: 10, required: true, ariaLabel });
  const [a, b] = [box("First gene"), box("Second gene")];
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    showEvidence(first?.name ?? a.value, b.value, summary);
  };
  return el(
    "form",
    { onsubmit, className: "row" },
    "What links",
    first ? ` ${first.label} ` : a,
    "and",
    b,
    el("button", { type: "submit" }, "Show evidence"),
  );
}
