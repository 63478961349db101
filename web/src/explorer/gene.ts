// One gene: its neighbourhood and its predicted processes.
import { type Child, el, faint, table } from "../dom";
import { percent } from "../format";
import { ask, type GenePage, type Predictions, type View } from "./api";
import { pairForm } from "./evidence";
import { networkSection } from "./network";
import { geneLink, heading, later, termLink, withCommas } from "./parts";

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

export const gene: View = async (query, summary) => {
  const { name, label, description, aliases, terms } = await ask<GenePage>("gene", { name: query.get("name") ?? "" });
  const otherNames = [name, ...aliases].filter((other) => other !== label);
  return [
    heading(label),
    description && el("p", {}, description),
    otherNames.length > 0 && faint(`Also called ${otherNames.slice(0, 12).join(", ")}`),
    terms.length > 0
      ? el(
          "details",
          { open: terms.length <= 4 },
          el("summary", {}, `Annotated to ${terms.length} ${terms.length > 1 ? "terms" : "term"}`),
          withCommas(terms.map(termLink)),
        )
      : el("p", {}, "It has no annotation in this result."),
    await networkSection({ name }, summary),
    pairForm(summary, { name, label, description }),
    el("h2", {}, "Predicted processes"),
    later(ask<Predictions>("predictions", { name }).then(predictedTerms), "Predicting…"),
  ];
};
