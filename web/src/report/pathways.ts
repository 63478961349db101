// The report on signed pathways.
import { type Child, el, faint, fill, glossary, row, select, table, tiles, warning } from "../dom";
import { count, few, percent } from "../format";
import { savable } from "../picture";
import { lines } from "./figure";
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
    optimum: { score: number; upper_bound: number; statuses_proven: boolean };
    cross_validation: { effects: Validation; edges: Validation };
  };
  genes: Record<number, string>;
  untouched: string[];
  knowsEssential?: boolean;
  models: Model[];
  experiments: { gene: string; bits: number; edges: string[] }[];
  curves?: number[][];
}

/** The address holds the model and the gene, so that Back and bookmarks show what the controls say. */
function modelViewer(report: PathwayReport): Child {
  const shown = el("div");
  const go = (model: string, gene: string): void => {
    location.hash = String(new URLSearchParams({ model, gene }));
  };
  const has = (model: Model, gene: string): boolean =>
    model.edges.some(({ source, target }) =>
      [source, target].some((end) => report.genes[end]?.toLowerCase() === gene.toLowerCase()),
    );
  const show = (): void => {
    const state = new URLSearchParams(location.hash.slice(1));
    const model = report.models.find(({ name }) => name === state.get("model")) ?? report.models[0];
    if (!model) return;
    const gene = state.get("gene") ?? "";
    const holding = report.models.filter((other) => has(other, gene));
    const box = el("input", { type: "search", value: gene, autocomplete: "off" });
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      const wanted = box.value.trim();
      go(([model, ...report.models].find((other) => has(other, wanted)) ?? model).name, wanted);
    };
    const focused = shown.querySelector(":focus")?.tagName;
    fill(
      shown,
      row(
        select(
          "Show",
          report.models.map(({ name, edges }) => [name, `${name}: ${count(edges.length)} edges`]),
          model.name,
          (name) => go(name, gene),
        ),
        el("form", { onsubmit }, el("label", {}, "Find a gene ", box), " ", el("button", { type: "submit" }, "Find")),
      ),
      gene &&
        el(
          "p",
          { role: "status" },
          holding.length === 0
            ? `${gene} is in no model.`
            : `${gene} is in ${holding.map(({ name }) => name).join(", ")}.`,
        ),
      savable(
        model.name,
        model.functions.length > 0 && `Enriched for ${model.functions.join("; ")}.`,
        wiringDiagram(model.edges, report.genes, gene),
        "wiring",
      ),
    );
    if (focused) shown.querySelector<HTMLElement>(focused)?.focus();
    shown.querySelector(".found")?.scrollIntoView({ block: "nearest", inline: "center" });
  };
  addEventListener("hashchange", show);
  show();
  return [
    el("h2", {}, "Wiring"),
    faint(
      "Model 0 holds the edges whose signs the paths determine; one that the other evidence doubts is drawn as open. In each other model the signs are open and depend on each other. Genes with the same regulators share a box.",
    ),
    shown,
  ];
}

function optimality({ score, upper_bound, statuses_proven }: PathwayReport["record"]["optimum"]): string {
  if (statuses_proven) return "These signs are proven optimal.";
  const gap = 1 - score / upper_bound;
  return `${gap > 0 ? `The score of these signs is at most ${percent(gap)} below the best possible.` : "No other signs score higher."} Others might score as well, which could reopen a determined edge.`;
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
    el("p", {}, optimality(optimum)),
    report.untouched.length > 0 &&
      el("p", {}, `No experiment has touched these factors: ${few(report.untouched, 20)}.`),
    modelViewer(report),
    el("h2", {}, "What to delete next"),
    report.knowsEssential === false &&
      warning(
        "The project names no essential genes, so genelace cannot know which of these deletions are lethal. Check them, or give the list as `essential` under [pathways].",
      ),
    faint("Do them in this order. Each row counts only what the rows above it leave open."),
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
    glossary(
      "Words used here",
      [
        ["Effect", "A gene that went up or down when another was deleted."],
        [
          "Edge",
          "A factor binding a promoter, or two proteins in contact. Its sign says whether it activates or represses.",
        ],
        [
          "Determined",
          "The paths allow only one sign, and the other evidence agrees. If it does not, the edge is uncertain.",
        ],
        ["Open", "The paths allow either sign."],
        ["Conflicting", "Different paths need different signs."],
        [
          "Bits",
          "The number of yes-or-no questions about signs that remain, or that a deletion would answer. One answer can settle many edges.",
        ],
      ],
      true,
    ),
  ];
}
