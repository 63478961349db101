// The report on a network.
import * as Plot from "@observablehq/plot";
import { type Child, el, faint, table, tiles, warning } from "../dom";
import { colour, count, percent } from "../format";
import { type Bar, bars, lines, plot, type Series, savable } from "./figure";

interface DataSet {
  name: string;
  channel: string;
  verdict: "accepted" | "rejected" | "untested";
  reason: string;
  links: number;
  axis: string;
  bins: [number, number][];
  curve: [number, number][];
}

interface SecondOpinion {
  average_precision: number;
  chance: number;
}

interface Accuracy {
  with_broad_terms: SecondOpinion | null;
  without_ipi_igi_iep: SecondOpinion | null;
  summed_channels: number;
  channels: { name: string; alone: number; added: number }[];
  genes: number;
  chance: number;
  averagePrecision: number;
  interval: [number, number];
  degreeOnly: number;
  best: { links: number; precision: number } | null;
  curves: Series[];
  bands: { stated: number; observed: number; links: number }[];
  sources: Bar[];
}

export interface NetworkReport {
  kind: "network";
  version: string;
  model: string;
  genes: number;
  covered: number;
  links: number;
  terms: Bar[];
  accuracy: Accuracy | null;
  dataSets: DataSet[];
  inputs: { file: string; format: string; remarks: string[] }[];
}

function secondOpinions(accuracy: Accuracy): Child {
  const opinion = (lead: string, figures: SecondOpinion | null): Child =>
    figures && el("p", {}, `${lead} ${figures.average_precision.toFixed(3)} (chance ${figures.chance.toFixed(3)}).`);
  return [
    opinion("That counts terms of up to 100 genes. With the broader ones too it is", accuracy.with_broad_terms),
    opinion("Without annotations inferred from interactions or expression it is", accuracy.without_ipi_igi_iep),
    accuracy.channels.length > 1 && [
      el("h2", {}, "Which evidence helped"),
      faint("A channel is one kind of evidence. One that adds little may still be good, but repeat what others say."),
      table("Channels", accuracy.channels, [
        ["Channel", (channel) => channel.name],
        ["Average precision alone", (channel) => channel.alone.toFixed(3), "number"],
        ["Accuracy lost without it", (channel) => percent(channel.added / accuracy.summed_channels), "number"],
      ]),
    ],
  ];
}

function verdict(report: NetworkReport): Child {
  const { accuracy, dataSets } = report;
  const rejected = dataSets.filter((set) => set.verdict === "rejected");
  const judgement = (known: Accuracy): HTMLElement => {
    const [low, high] = known.interval;
    const text = `On ${count(known.genes)} annotated genes that it was not trained on, the network's average precision is ${known.averagePrecision.toFixed(3)} (95% interval ${low.toFixed(3)} to ${high.toFixed(3)}). Chance gives ${known.chance.toFixed(3)}, and knowing only which genes are hubs gives ${known.degreeOnly.toFixed(3)}.`;
    return low > Math.max(known.chance, known.degreeOnly)
      ? el("p", {}, text)
      : warning(`${text} So it is not clearly better than those: treat its links with care.`);
  };
  return [
    tiles(
      [count(report.covered), `of ${count(report.genes)} genes covered`],
      [count(report.links), "links"],
      accuracy?.best
        ? [
            percent(accuracy.best.precision),
            `of the best ${count(accuracy.best.links)} held-out links are right (chance ${percent(accuracy.chance)})`,
          ]
        : null,
      [count(dataSets.filter((set) => set.links > 0).length), `of ${count(dataSets.length)} data sets used`],
    ),
    accuracy
      ? [judgement(accuracy), secondOpinions(accuracy)]
      : warning("There are too few annotations to test this network, so its accuracy is unknown."),
    rejected.length === 0
      ? el("p", {}, "No data set was rejected.")
      : [
          el("h2", {}, "Rejected"),
          table("Rejected data sets", rejected, [
            ["Data set", (set) => set.name],
            ["Why", (set) => set.reason],
          ]),
        ],
  ];
}

function accuracyFigures({ curves, chance, bands, sources }: Accuracy): Child {
  const shares = { percent: true, grid: true, domain: [0, 100] };
  return [
    savable(
      "Precision against coverage",
      "Links are added best first, and judged on held-out genes. A link is right if its genes share a term. The dotted line is chance.",
      lines(curves, {
        x: { ...shares, label: "Genes covered (%)" },
        y: { ...shares, label: "Precision (%)" },
        marks: [Plot.ruleY([chance], { strokeDasharray: "1 3" })],
      }),
    ),
    bands.length > 0 &&
      savable(
        "Do the probabilities hold?",
        "Held-out links by stated probability; larger dots hold more links. Honest probabilities lie on the diagonal. These links also helped to fit the last rescaling.",
        plot({
          x: { ...shares, label: "Stated (%)" },
          y: { ...shares, label: "Right (%)" },
          r: { range: [3, 11] },
          marks: [
            Plot.line(
              [
                [0, 0],
                [1, 1],
              ],
              { stroke: colour.grey },
            ),
            Plot.dot(bands, {
              x: "stated",
              y: "observed",
              r: "links",
              fill: colour.blue,
              title: (band) => `${band.links} links`,
            }),
          ],
        }),
      ),
    sources.length > 0 &&
      savable(
        "Which sets supply the true positives",
        "If one term supplies most, the accuracy says little about the rest of biology.",
        bars(sources, "Right links (%)"),
      ),
  ];
}

function calibrationFigure(set: DataSet): HTMLElement {
  return savable(
    set.name,
    set.verdict === "accepted" ? `${count(set.links)} links in ${set.channel}` : set.verdict,
    plot({
      width: 280,
      height: 180,
      marginLeft: 36,
      marginTop: 24,
      x: { label: set.axis, ticks: 4 },
      y: { label: "LLS", grid: true, ticks: 4 },
      marks: [
        Plot.ruleY([0]),
        Plot.dot(set.bins, { r: 2.2, fill: set.verdict === "accepted" ? colour.blue : colour.grey }),
        Plot.line(set.curve, { stroke: colour.vermilion }),
      ],
    }),
  );
}

/** A project may have thousands of data sets, so they are drawn a page at a time. */
function calibrationGallery(sets: DataSet[]): Child {
  const gallery = el("div", { className: "gallery" });
  const more = el("button", { type: "button" }, "Show more data sets");
  const addPage = (): void => {
    gallery.append(...sets.slice(gallery.childElementCount, gallery.childElementCount + 48).map(calibrationFigure));
    more.hidden = gallery.childElementCount === sets.length;
  };
  more.onclick = addPage;
  addPage();
  return [
    el("h2", {}, "What each data set's scores are worth"),
    faint(
      "Each dot is a bin of annotated pairs, and the line is the fitted curve. The log-likelihood score (LLS) is 0 for pairs that share a term no more often than chance.",
    ),
    gallery,
    more,
  ];
}

export function networkReport(report: NetworkReport): Child {
  const binned = report.dataSets.filter((set) => set.bins.length > 0);
  return [
    el("h1", {}, "Gene network report"),
    faint(`genelace ${report.version}, ${report.model} model`),
    verdict(report),
    el(
      "div",
      { className: "columns" },
      report.accuracy && accuracyFigures(report.accuracy),
      report.terms.length > 0 &&
        savable(
          "Bias in the reference",
          "The terms that supply most of the pairs known to work together. Any in orange were masked, so that they would not dominate training.",
          bars(report.terms, "Positive pairs (%)"),
        ),
    ),
    binned.length > 0 && calibrationGallery(binned),
    el("h2", {}, "Data sets"),
    table("Data sets", report.dataSets, [
      ["Data set", (set) => set.name],
      ["Channel", (set) => set.channel],
      ["Links", (set) => count(set.links), "number"],
      ["Verdict", (set) => (set.reason ? `${set.verdict}: ${set.reason}` : set.verdict)],
    ]),
    el("h2", {}, "Files"),
    table("Files", report.inputs, [
      ["File", (input) => input.file],
      ["Read as", (input) => input.format],
      ["Remarks", (input) => input.remarks.join("; ")],
    ]),
  ];
}
