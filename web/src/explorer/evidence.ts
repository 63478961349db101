// The evidence behind one link, in a dialog.
import { button, type Child, el, faint, table } from "../dom";
import { percent } from "../format";
import { ask, type Evidence, remember, type Summary } from "./api";
import { geneLink, later, termLink, withCommas } from "./parts";

function describe({ a, b, confidence, dataSets, routes, terms }: Evidence, summary: Summary): Child {
  return [
    el("h2", {}, geneLink(a), " and ", geneLink(b)),
    el(
      "p",
      {},
      confidence === null
        ? "The network does not link these genes."
        : `The link's ${summary.measure} is ${confidence.toFixed(2)}.`,
    ),
    dataSets.length === 0
      ? el("p", {}, "No data set has this pair itself: the link rests on the genes' neighbours.")
      : [
          table("Evidence", dataSets, [
            ["Data set", (set) => set.name],
            ["LLS", (set) => set.lls.toFixed(2), "number"],
            ["Raw score", (set) => set.raw?.toPrecision(3), "number"],
            ["Channel", (set) => set.channel],
          ]),
          faint("A log-likelihood score (LLS) of 1 makes a shared function 2.7 times as likely."),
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
