// The network's modules, and their activity against samples and traits.
import { type Child, el, faint, fill, row, select, table } from "../dom";
import { count, sentence, significant } from "../format";
import { savable } from "../picture";
import { address, ask, type Gene, type Query, remember, type Term, type View } from "./api";
import { heatMap } from "./heat_map";
import { downloadButton, filePicker, geneLink, heading, later, termLink, withCommas } from "./parts";

interface Module {
  members: string[];
  hubs: Gene[];
  stability: number;
  term: (Term & { fdr: number }) | null;
}

interface Activity {
  samples: string[];
  activity: number[][];
  notes: string[];
  traits: { name: string; values: (number | null)[] }[];
  /** Most significant first. */
  links: { module: number; trait: string; correlation: number; fdr: number }[];
}

const MOST_ROWS = 30;
const MOST_TRAITS = 30;
const FDR = 0.05;

/** Kept for Back, since a table is too large for an address. */
let traitTable = "";

function heatMaps({ samples, activity, notes, traits, links }: Activity, all: Module[], query: Query): Child {
  const measured = [...all.keys()].filter((i) => activity[i]?.length);
  const weight = (i: number): number => (all[i]?.stability ?? 0) * Math.log(all[i]?.members.length ?? 1);
  const order =
    links.length > 0 ? new Set(links.map((link) => link.module)) : measured.sort((a, b) => weight(b) - weight(a));
  const shown = [...order].slice(0, MOST_ROWS);
  const lead = traits.find((trait) => trait.name === links[0]?.trait);
  const guide = lead?.values ?? activity[shown[0] ?? 0] ?? [];
  const columns = [...samples.keys()].sort((a, b) => (guide[a] ?? Number.MAX_VALUE) - (guide[b] ?? Number.MAX_VALUE));
  const agreement = (i: number): number =>
    columns.reduce((sum, sample, place) => sum + place * (activity[i]?.[sample] ?? 0), 0);
  shown.sort((a, b) => agreement(b) - agreement(a));
  const rows = shown.map(
    (i) =>
      `${i + 1}: ${
        all[i]?.term?.name ||
        all[i]?.hubs
          .slice(0, 3)
          .map((gene) => gene.label)
          .join(", ")
      }`,
  );
  const which = `The ${shown.length} of ${all.length} modules that ${lead ? "go best with a trait" : "are most stable for their size"}.`;
  const names = [...new Set(links.map((link) => link.trait))].slice(0, MOST_TRAITS);
  const byCell = new Map(links.map((link) => [`${link.module} ${link.trait}`, link]));
  const linkAt = (i: number, j: number): Activity["links"][number] | undefined => byCell.get(`${shown[i]} ${names[j]}`);
  return [
    notes.map((note) => faint(sentence(note))),
    row(
      downloadButton("Download activity", "activity.tsv", query),
      lead && downloadButton("Download traits", "traits.tsv", query),
    ),
    savable(
      "Activity in each sample",
      "A module's activity is the first principal component of its genes.",
      heatMap({
        rows,
        columns: columns.map((j) => samples[j] ?? ""),
        value: (i, j) => activity[shown[i] ?? 0]?.[columns[j] ?? 0] ?? null,
        limit: 3,
        remark: `Activity in standard deviations, in the ${samples.length} samples of ${query.matrix}, ordered by ${lead?.name ?? "the first module"}. ${which}`,
      }),
      "graph",
    ),
    lead &&
      savable(
        "Modules against traits",
        `${count(links.filter((link) => link.fdr <= FDR).length)} of ${count(links.length)} pairs are significant.`,
        heatMap({
          rows,
          columns: names,
          value: (i, j) => linkAt(i, j)?.correlation ?? null,
          isStarred: (i, j) => (linkAt(i, j)?.fdr ?? 1) <= FDR,
          limit: 1,
          remark: `Spearman's correlation. A dot marks a false-discovery rate of ${FDR} or less, over all modules and traits. ${which}${traits.length > names.length ? ` The best ${names.length} of ${traits.length} traits.` : ""}`,
        }),
        "graph",
      ),
  ];
}

export const modules: View = async (query, summary) => {
  const resolution = query.get("resolution") ?? "1";
  let matrix = query.get("matrix") ?? summary.matrices[0] ?? "";
  const all = await ask<Module[]>("modules", { resolution });
  const maps = el("div");
  const draw = (): void => {
    const asked = { resolution, matrix, table: traitTable };
    fill(
      maps,
      later(
        ask<Activity>("activity", asked).then((activity) => heatMaps(activity, all, asked)),
        "Loading…",
      ),
    );
  };
  if (matrix) draw();
  const sizes: [string, string][] = [
    ["0.1", "much larger"],
    ["0.3", "larger"],
    ["1", "usual"],
    ["3", "smaller"],
  ];
  return [
    heading("Modules"),
    el(
      "p",
      {},
      `${count(all.length)} groups of genes that are closely linked. One with a stability under 0.5 changes much when a fifth of the links are taken away.`,
    ),
    row(
      select("Size", sizes, resolution, (value) => location.assign(address("modules", { resolution: value, matrix }))),
      downloadButton("Download modules", "modules.tsv", { resolution }),
    ),
    table(
      "Modules",
      [...all.entries()],
      [
        [
          "Module",
          ([i, module]) =>
            el("a", { href: address("list", { genes: module.members.join("\n") }) }, `Module\u00a0${i + 1}`),
        ],
        ["Genes", ([, module]) => count(module.members.length), "number"],
        ["Stability", ([, module]) => module.stability.toFixed(2), "number"],
        ["Hubs", ([, module]) => withCommas(module.hubs.map(geneLink))],
        ["Enriched for", ([, { term }]) => term && termLink(term)],
        ["FDR", ([, { term }]) => term && significant(term.fdr), "number"],
      ],
    ),
    matrix && [
      el("h2", {}, "Samples and traits"),
      row(
        select(
          "Data set",
          summary.matrices.map((name) => [name, name]),
          matrix,
          (name) => {
            matrix = name;
            traitTable = "";
            remember({ matrix });
            draw();
          },
        ),
        filePicker("Table of the samples' traits", (text) => {
          traitTable = text;
          draw();
        }),
      ),
      maps,
    ],
  ];
};
