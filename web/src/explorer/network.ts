// A sub-network with its filters, its table of links and its downloads.
import { button, type Column, el, faint, fill, save, table } from "../dom";
import { count } from "../format";
import { ask, currentAddress, type Query, remember, type Subnetwork, type Summary } from "./api";
import { showEvidence } from "./evidence";
import { Graph } from "./graph";
import { describedGene, downloadButton, failure, geneLink } from "./parts";

type Link = Subnetwork["links"][number];

/** Stands, among the channels, for the links that no data set has. */
const INFERRED = "";

function filters(summary: Summary, onchange: () => void): { controls: HTMLElement; state: () => Query } {
  const { query } = currentAddress();
  const slider = el("input", {
    type: "range",
    min: "0",
    max: String(Math.ceil(summary.highest)),
    step: summary.measure === "score" ? "0.1" : "0.01",
    onchange,
  });
  slider.value = query.get("min") ?? "0";
  const value = el("output", {}, slider.value);
  slider.oninput = () => fill(value, slider.value);
  const boxes = [...summary.channels, INFERRED].map((channel) =>
    el("input", { type: "checkbox", value: channel, checked: !query.getAll("hide").includes(channel), onchange }),
  );
  const controls = el(
    "fieldset",
    {},
    el("legend", {}, "Links shown"),
    el("div", {}, el("label", {}, `Least ${summary.measure}`, slider, value)),
    boxes.map((box) => el("label", {}, box, ` ${box.value || "inferred from neighbours"}`)),
  );
  return {
    controls,
    state: () => ({ min: slider.value, hide: boxes.filter((box) => !box.checked).map((box) => box.value) }),
  };
}

/** `subject` is a gene's `name`, or a list of `genes`. */
export function networkSection(subject: Query, summary: Summary): HTMLElement {
  const canvas = el("div", { className: "graph", role: "img", ariaLabel: "The network; the table has the same links" });
  const links = el("div", { ariaLive: "polite" });
  const centre = subject.name;
  const columns: Column<Link>[] = [
    centre
      ? ["Gene", (link) => describedGene(link.b)]
      : ["Genes", (link) => [geneLink(link.a), " – ", geneLink(link.b)]],
    [summary.measure === "score" ? "Score" : "Probability", (link) => link.confidence.toFixed(2), "number"],
    [
      "Evidence",
      (link) =>
        Object.assign(
          button("Why", () => showEvidence(link.a.name, link.b.name, summary)),
          { ariaLabel: `Why ${link.a.label} and ${link.b.label}` },
        ),
    ],
    ["Channels", (link) => link.channels.join(", ") || "inferred"],
  ];
  let graph: Graph | undefined;
  let latest = 0;
  const refresh = async (): Promise<void> => {
    const turn = ++latest;
    const network = await ask<Subnetwork>("network", { ...subject, ...state() });
    if (turn !== latest || !canvas.isConnected) return;
    graph ??= new Graph(canvas, summary);
    graph.show(network);
    const rows = network.links.filter((link) => !centre || link.a.name === centre).slice(0, 200);
    fill(
      links,
      rows.length > 0 && table("Links", rows, columns),
      faint(
        rows.length === 0
          ? "No link passes these filters."
          : `The best ${count(rows.length)} of ${count(network.total)} links.`,
      ),
    );
  };
  const update = (): Promise<void> => refresh().catch((error) => fill(links, failure(error)));
  const { controls, state } = filters(summary, () => {
    remember(state());
    update();
  });
  update();
  return el(
    "section",
    {},
    el("h2", {}, centre ? "Neighbourhood" : "Sub-network"),
    controls,
    el(
      "div",
      { className: "columns" },
      el(
        "div",
        {},
        canvas,
        faint(
          "Diamonds are your genes. Dashed links are inferred. Click a gene to open it, or a link for its evidence.",
        ),
      ),
      links,
    ),
    el(
      "div",
      { className: "row" },
      downloadButton("Download links", "links", () => ({ ...subject, ...state() })),
      button("Save picture", () => graph && save(graph.image(), "network.png")),
    ),
  );
}
