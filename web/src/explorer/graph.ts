// A sub-network drawn by Cytoscape.js.
import cytoscape from "cytoscape";
import { colour, shortened } from "../format";
import { address, type Subnetwork, type Summary } from "./api";
import { showEvidence } from "./evidence";

const style: cytoscape.StylesheetJson = [
  {
    selector: "node",
    style: {
      label: "data(label)",
      width: 16,
      height: 16,
      "background-color": colour.sky,
      "border-width": 1,
      "border-color": colour.ink,
      "font-size": 14,
      "text-outline-color": "white",
      "text-outline-width": 2,
      "text-margin-y": -2,
    },
  },
  {
    selector: "node[?query]",
    style: { shape: "diamond", width: 24, height: 24, "background-color": colour.orange, "font-weight": "bold" },
  },
  {
    selector: "edge",
    style: {
      width: "mapData(weight, 0, 1, 0.5, 3)",
      "line-color": colour.grey,
      opacity: 0.18,
      "curve-style": "straight",
    },
  },
  { selector: "edge[?inferred]", style: { "line-style": "dashed" } },
  { selector: "edge[?own]", style: { opacity: 0.7 } },
  { selector: "edge.near", style: { "line-color": colour.blue, opacity: 0.9 } },
];

export class Graph {
  readonly #view: cytoscape.Core;

  constructor(
    container: HTMLElement,
    private readonly summary: Summary,
  ) {
    this.#view = cytoscape({ container, style, maxZoom: 1.4, minZoom: 0.1, autounselectify: true });
    this.#view.on("tap", "node", (event) => {
      location.hash = address("gene", { name: event.target.data("name") });
    });
    this.#view.on("tap", "edge", (event) =>
      showEvidence(event.target.source().data("name"), event.target.target().data("name"), summary),
    );
    this.#view.on("mouseover mouseout", "node", (event) =>
      event.target.connectedEdges().toggleClass("near", event.type === "mouseover"),
    );
    addEventListener("hashchange", () => this.#view.destroy(), { once: true });
  }

  show({ nodes, links }: Subnetwork): void {
    const ids = new Map(nodes.map(({ name }, i) => [name, `n${i}`]));
    const asked = new Set(nodes.filter((node) => node.query).map((node) => node.name));
    this.#view.elements().remove();
    this.#view.add([
      ...nodes.map(({ name, label, query }) => ({
        data: { id: ids.get(name), name, label: shortened(label, 16), query },
      })),
      ...links.map(({ a, b, confidence, channels }) => ({
        data: {
          source: ids.get(a.name),
          target: ids.get(b.name),
          weight: confidence / this.summary.highest,
          own: asked.has(a.name) || asked.has(b.name),
          inferred: channels.length === 0,
        },
      })),
    ]);
    // Starting from a circle makes a bookmarked view look the same each time. Each gene's first links alone shape it,
    // or a tight complex would collapse into a knot.
    const seen = new Map<string, number>();
    const shaping = this.#view.edges().filter((edge) =>
      edge
        .connectedNodes()
        .map((node) => seen.set(node.id(), (seen.get(node.id()) ?? 0) + 1).get(node.id()) ?? 0)
        .some((rank) => rank <= 3),
    );
    this.#view.layout({ name: "circle" }).run();
    this.#view
      .nodes()
      .union(shaping)
      .layout({
        name: "cose",
        animate: false,
        randomize: false,
        nodeDimensionsIncludeLabels: true,
        numIter: nodes.length > 100 ? 150 : 600,
        idealEdgeLength: () => 50,
        padding: 16,
      })
      .run();
  }

  image(): Blob {
    return this.#view.png({ output: "blob", full: true, scale: 3, bg: "white" });
  }
}
