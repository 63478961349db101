// The report on a network.
import * as Plot from "@observablehq/plot";
import { type Child, el, faint, glossary, table, tiles, warning } from "../dom";
import { colour, count, few, percent } from "../format";
import { savable, stroke, withKey } from "../picture";
import { type Bar, bars, lines, plot, type Series } from "./figure";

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
  dataSets: { supported: number; led: number }[];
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
    opinion("That counts the specific terms. With the broad ones too it is", accuracy.with_broad_terms),
    opinion("Without annotations inferred from interactions or expression it is", accuracy.without_ipi_igi_iep),
  ];
}

function helpOf(set: DataSet, { supported, led }: Accuracy["dataSets"][number]): string {
  if (set.links === 0) return `No: ${set.reason || "it gave no link"}`;
  if (led >= 0.01) return "Yes";
  return supported >= 0.01
    ? "A little: others mostly say the same, more strongly"
    : "Hardly: it has few of the right links";
}

function whatHelped({ accuracy, dataSets }: NetworkReport): Child {
  if (!accuracy) return null;
  const rows = dataSets
    .map((set, i) => ({ set, worth: accuracy.dataSets[i] ?? { supported: 0, led: 0 } }))
    .sort((x, y) => y.worth.led - x.worth.led);
  const best = rows.filter(({ worth }) => worth.led >= 0.01).map(({ set }) => set.name);
  return [
    el("h2", {}, "Which of my data sets helped?"),
    best.length > 0 &&
      el(
        "p",
        {},
        `Most of all ${few(best, 3)}. The shares are of the network's right links between genes that it was not trained on.`,
      ),
    table("Data sets that helped", rows, [
      ["Data set", ({ set }) => set.name],
      ["Did it help?", ({ set, worth }) => helpOf(set, worth)],
      ["Strongest evidence for", ({ worth }) => percent(worth.led), "number"],
      ["Some evidence for", ({ worth }) => percent(worth.supported), "number"],
      ["Channel", ({ set }) => set.channel],
    ]),
    accuracy.channels.length > 1 && [
      el("h2", {}, "Which kinds of evidence helped?"),
      faint("A channel that adds little may still be good, but repeat what others say."),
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

const shares = { percent: true, grid: true, domain: [0, 100] };

/** A few channels to a figure, so that each line can be told from the others. */
function precisionFigures({ curves, chance }: Accuracy, channelCount: number): Child {
  const each = 6;
  const [whole, ...channels] = curves;
  const parts = Array.from({ length: Math.max(1, Math.ceil(channels.length / each)) }, (_, i) =>
    channels.slice(each * i, each * (i + 1)),
  );
  const rest =
    channelCount > channels.length ? ` The ${channelCount - channels.length} weakest channels are not drawn.` : "";
  return parts.map(
    (part, i) =>
      whole &&
      savable(
        `Precision against coverage${parts.length > 1 ? ` (${i + 1} of ${parts.length})` : ""}`,
        `Links are added best first, and judged on genes that were not trained on. A link is right if its genes share a term.${rest}`,
        lines(
          [whole, ...part],
          {
            x: { ...shares, label: "Genes covered (%)" },
            y: { ...shares, label: "Precision (%)" },
            marks: [Plot.ruleY([chance], { strokeDasharray: "1 3" })],
          },
          [[stroke(colour.ink, "1 3", 1), "chance"]],
        ),
      ),
  );
}

function accuracyFigures({ bands, sources }: Accuracy, model: string): Child {
  return [
    bands.length > 0 &&
      savable(
        "Do the probabilities hold?",
        `Links between genes that were not trained on, by stated probability.${model === "magic" ? "" : " They also helped to fit the last rescaling."}`,
        withKey(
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
          [
            [stroke(colour.grey), "honest probabilities"],
            [null, "A larger dot holds more links."],
          ],
        ),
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
    withKey(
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
      set.curve.length > 0 ? [[stroke(colour.vermilion), "fitted; dots are bins of pairs"]] : [],
    ),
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
    whatHelped(report),
    el(
      "div",
      { className: "columns" },
      report.accuracy && [
        precisionFigures(
          report.accuracy,
          new Set(report.dataSets.filter((set) => set.links > 0).map((set) => set.channel)).size,
        ),
        accuracyFigures(report.accuracy, report.model),
      ],
      report.terms.length > 0 &&
        savable(
          "Bias in the reference",
          "The terms that supply most of the pairs known to work together. Any in orange were masked, so that they would not dominate training.",
          bars(report.terms, "Positive pairs (%)", "masked"),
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
    glossary(
      "Words used here",
      [
        [
          "Average precision",
          "The share of links that are right, averaged down the list from the best link. It is 1 if all right pairs come first.",
        ],
        [
          "Channel",
          "One kind of evidence, such as co-expression. Its data sets are merged first, so that they do not count as independent.",
        ],
        ["Held out", "The annotations of a quarter of the genes are hidden in training, and used to test the network."],
        ["Hub", "A gene with many links."],
        ["Reference", "The annotations that say which genes are known to work together."],
        [
          "Log-likelihood score (LLS)",
          "How much a piece of evidence raises the odds that two genes work together. Each 1 multiplies them by 2.7.",
        ],
      ],
      true,
    ),
  ];
}
