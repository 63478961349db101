// The report on signed pathways.
import { type Child, el, faint, fill, table, tiles, warning } from "../dom";
import { count, percent } from "../format";
import { lines, savable } from "./figure";
import { type Edge, wiringDiagram } from "./wiring";

interface Validation {
  cases: number;
  predictors: { predictor: string; accuracy: number }[];
}

interface Model {
  name: string;
  functions: string[];
  edges: Edge[];
}

export interface PathwayReport {
  kind: "pathways";
  record: {
    program_version: string;
    counts: Record<
      | "effects"
      | "effects_explained"
      | "determined"
      | "uncertain"
      | "ambiguous"
      | "conflicting"
      | "ambiguous_models"
      | "entropy_bits",
      number
    >;
    chance?: { permutations: number; effects_explained: number; p_value: number };
    optimum: { score: number; upper_bound: number };
    cross_validation: { effects: Validation; edges: Validation };
  };
  genes: Record<number, string>;
  untouched: string[];
  models: Model[];
  experiments: { gene: string; bits: number; edges: string[] }[];
  curves?: number[][];
}

function modelViewer(report: PathwayReport): Child {
  const shown = el("div");
  const choice = el(
    "select",
    {},
    report.models.map((model) => el("option", {}, `${model.name}: ${count(model.edges.length)} edges`)),
  );
  const show = (): void => {
    const model = report.models[choice.selectedIndex];
    if (!model) return;
    const caption = model.functions.length > 0 ? `Enriched for ${model.functions.join("; ")}.` : "";
    fill(shown, savable(model.name, caption, wiringDiagram(model.edges, report.genes), "wiring"));
  };
  choice.onchange = show;
  show();
  return [
    el("h2", {}, "Wiring"),
    faint(
      "Model 0 holds the edges whose signs the paths determine; one that the other evidence doubts is drawn as open. In each other model the signs are open and depend on each other. Genes with the same regulators share a box.",
    ),
    el("label", {}, "Show ", choice),
    shown,
  ];
}

function validation(title: string, { cases, predictors }: Validation): Child {
  return (
    cases > 0 &&
    el(
      "section",
      {},
      el("h2", {}, `${title} (${count(cases)})`),
      table(title, predictors, [
        ["Predictor", (row) => row.predictor],
        ["Right", (row) => percent(row.accuracy), "number"],
      ]),
    )
  );
}

function learningCurves(curves: number[][]): HTMLElement {
  const names = ["information", "hubs", "chance", "most edges settled"];
  const series = curves.map((curve, i) => ({
    name: names[i] ?? "",
    points: curve.map((open, done): [number, number] => [done, open]),
  }));
  return savable(
    "Learning curves",
    "Open edges as simulated deletions are chosen in four ways.",
    lines(series, { x: { label: "Experiments" }, y: { label: "Open edges", grid: true, zero: true } }),
  );
}

function chanceVerdict({ chance }: PathwayReport["record"]): Child {
  if (!chance?.permutations) return null;
  const text = `With the changed genes shuffled, paths explain ${count(Math.round(chance.effects_explained))} effects (P = ${chance.p_value.toFixed(2)}).`;
  return chance.p_value <= 0.05
    ? el("p", {}, text)
    : warning(`${text} The real data explain no more than chance, so do not trust these paths.`);
}

export function pathwayReport(report: PathwayReport): Child {
  const { counts, optimum, cross_validation: validated } = report.record;
  const gap = 1 - optimum.score / optimum.upper_bound;
  const few = (names: string[], shown: number): string =>
    names.slice(0, shown).join(", ") + (names.length > shown ? `, and ${names.length - shown} more` : "");
  return [
    el("h1", {}, "Pathway report"),
    faint(`genelace ${report.record.program_version}`),
    tiles(
      [
        count(counts.effects_explained),
        `of ${count(counts.effects)} effects explained (${percent(counts.effects_explained / counts.effects)})`,
      ],
      [count(counts.determined), "edges determined"],
      counts.uncertain > 0 ? [count(counts.uncertain), "edges uncertain"] : null,
      [
        count(counts.ambiguous),
        `edges open, in ${count(counts.ambiguous_models)} models with ${count(counts.entropy_bits)} bits`,
      ],
      [count(counts.conflicting), "edges conflicting"],
    ),
    chanceVerdict(report.record),
    el(
      "p",
      {},
      gap > 0
        ? `The score of these signs is at most ${percent(gap)} below the optimum.`
        : "These signs are proven optimal.",
    ),
    report.untouched.length > 0 &&
      el("p", {}, `No experiment has touched these factors: ${few(report.untouched, 20)}.`),
    modelViewer(report),
    el("h2", {}, "What to delete next"),
    report.experiments.length === 0
      ? el("p", {}, "No remaining deletion would tell anything about the open signs.")
      : table("Experiments", report.experiments, [
          ["Gene", (row) => row.gene],
          ["Bits", (row) => count(row.bits), "number"],
          ["Edges settled", (row) => count(row.edges.length), "number"],
          ["Which", (row) => few(row.edges, 3)],
        ]),
    el(
      "div",
      { className: "columns" },
      validation("Hidden directions of effects", validated.effects),
      validation("Hidden signs of binding edges", validated.edges),
      report.curves && learningCurves(report.curves),
    ),
  ];
}
