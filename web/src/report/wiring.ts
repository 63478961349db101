// A wiring diagram in columns, laid out by dagre, with signals running from left to right.
import { graphlib, layout } from "@dagrejs/dagre";
import { svg } from "../dom";
import { colour, shortened } from "../format";
import { picture, swatch, withKey } from "../picture";

export interface Edge {
  source: number;
  target: number;
  type: "pd" | "pp";
  effect: "activates" | "represses" | "open";
  pActivates?: number | null;
}

interface Box {
  genes: number[];
  inputs: Edge[];
  outputs: Edge[];
}

interface Point {
  x: number;
  y: number;
}

const WIDTH = 92;
const LINE = 14;
const MOST_LINES = 6;
const colours = { activates: colour.blue, represses: colour.vermilion, open: colour.grey };

const heightOf = (box: Box): number =>
  Math.max(
    LINE * Math.min(box.genes.length, MOST_LINES) + 6,
    Math.min(120, 8 * box.inputs.length + 10),
    box.outputs.length > 0 && box.inputs.length > 0 ? 34 : 0,
  );

/** No sign is drawn as firm against its own probability. */
function asDrawn(edge: Edge): Edge {
  const p = edge.pActivates ?? 0.5;
  return (edge.effect === "activates" ? p < 0.5 : p > 0.5) ? { ...edge, effect: "open" } : edge;
}

/** Genes that regulate nothing share a box if their regulators are the same. */
function boxesOf(edges: Edge[]): Map<number, Box> {
  const boxes = new Map<number, Box>();
  for (const edge of edges) {
    for (const gene of [edge.source, edge.target]) {
      const box = boxes.get(gene) ?? { genes: [gene], inputs: [], outputs: [] };
      (gene === edge.source ? box.outputs : box.inputs).push(edge);
      boxes.set(gene, box);
    }
  }
  const byInputs = new Map<string, Box>();
  for (const [gene, box] of boxes) {
    if (box.outputs.length > 0) continue;
    const key = box.inputs
      .map(({ source, type, effect }) => `${source}${type}${effect}`)
      .sort()
      .join();
    const twin = byInputs.get(key) ?? box;
    if (twin !== box) twin.genes.push(gene);
    byInputs.set(key, twin);
    boxes.set(gene, twin);
  }
  return boxes;
}

function markers(): SVGElement {
  const marker = (id: string, shape: SVGElement): SVGElement =>
    svg(
      "marker",
      {
        id,
        viewBox: "0 0 10 10",
        refX: 10,
        refY: 5,
        markerWidth: 10,
        markerHeight: 10,
        markerUnits: "userSpaceOnUse",
        orient: "auto",
      },
      shape,
    );
  return svg(
    "defs",
    {},
    marker("activates", svg("path", { d: "M0 1L10 5L0 9Z", fill: colours.activates })),
    marker("represses", svg("path", { d: "M7 0H10V10H7Z", fill: colours.represses })),
    marker("open", svg("circle", { cx: 6, cy: 5, r: 3.2, fill: "white", stroke: colours.open, "stroke-width": 1.4 })),
  );
}

function arrow(d: string, { type, effect }: Pick<Edge, "type" | "effect">): SVGElement {
  return svg("path", {
    d,
    fill: "none",
    stroke: colours[effect],
    "stroke-width": 1.3,
    "stroke-dasharray": type === "pp" ? "5 3" : "none",
    "marker-end": `url(#${effect})`,
  });
}

/** Level through each column, in the lane that the layout keeps free, and curved only between columns. */
function route(stops: Point[]): string {
  return stops
    .slice(1)
    .map((to, i) => {
      const from = stops[i] ?? to;
      const side = Math.sign(to.x - from.x) * (WIDTH / 2 + 1);
      const [start, end] = [from.x + side, to.x - side];
      const straight = end - Math.sign(side) * 12; // So that the head points squarely at its box.
      const middle = (start + straight) / 2;
      return `${i === 0 ? "M" : "L"}${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${straight} ${to.y}L${end} ${to.y}`;
    })
    .join("");
}

function drawBox(box: Box, { x, y }: Point, names: Record<number, string>, wanted: string): SVGElement {
  const isWanted = (gene: string): boolean => gene.toLowerCase() === wanted.toLowerCase();
  const genes = box.genes.map((gene) => names[gene] ?? "").sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  const labels =
    genes.length > MOST_LINES
      ? [...genes.slice(0, MOST_LINES - 1), `and ${genes.length - MOST_LINES + 1} more`]
      : genes;
  const regulates = box.outputs.length > 0;
  const fill = genes.some(isWanted) ? "#ffd98a" : regulates ? "#e8f1f8" : "white";
  return svg(
    "g",
    {
      class: genes.some(isWanted) ? "box found" : "box",
      transform: `translate(${x},${y})`,
      "text-anchor": "middle",
      "font-weight": regulates ? 600 : 400,
    },
    svg("title", {}, genes.join(", ")),
    svg("rect", {
      x: -WIDTH / 2,
      y: -heightOf(box) / 2,
      width: WIDTH,
      height: heightOf(box),
      rx: 5,
      fill,
      stroke: colour.grey,
    }),
    labels.map((label, i) => svg("text", { y: LINE * (i - (labels.length - 1) / 2) + 4 }, shortened(label, 12))),
  );
}

export function wiringDiagram(edges: Edge[], names: Record<number, string>, wanted: string): SVGElement {
  const boxes = boxesOf(edges.map(asDrawn));
  const all = [...new Set(boxes.values())];
  const id = (gene: number | undefined): string => String(boxes.get(gene ?? -1)?.genes[0]);
  const graph = new graphlib.Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 9,
    edgesep: 4,
    ranksep: edges.length > 60 ? 130 : 64,
    marginx: 12,
    marginy: 12,
  });
  for (const box of all) graph.setNode(id(box.genes[0]), { width: WIDTH, height: heightOf(box) });
  const ends = (edge: Edge): { v: string; w: string; name: string } => ({
    v: id(edge.source),
    w: id(edge.target),
    name: edge.type,
  });
  const isLoop = (edge: Edge): boolean => edge.source === edge.target;
  for (const edge of all.flatMap((box) => box.inputs)) if (!isLoop(edge)) graph.setEdge(ends(edge), {});
  layout(graph);

  const at = (gene: number | undefined): Point => graph.node(id(gene));
  const columns = new Set(all.map((box) => Math.round(at(box.genes[0]).x)));
  const arrows = all.flatMap((box) => {
    const routes = box.inputs
      .filter((edge) => !isLoop(edge))
      .map((edge) => {
        const lanes: Point[] = graph.edge(ends(edge)).points.slice(1, -1);
        return { edge, stops: [at(edge.source), ...lanes.filter(({ x }) => columns.has(Math.round(x)))] };
      })
      .sort((a, b) => (a.stops.at(-1)?.y ?? 0) - (b.stops.at(-1)?.y ?? 0));
    return routes.map(({ edge, stops }, i) => {
      // Ends are fanned out, or one kind of head would hide another.
      const { x, y } = at(edge.target);
      const [start = { x, y }, ...lanes] = stops;
      // A line that runs back keeps to the bottom of its boxes, clear of those that run forward.
      const runsBack = start.x > x;
      const foot = (gene: number): number => heightOf(boxes.get(gene) ?? box) / 2 - 4;
      const end = runsBack
        ? foot(edge.target)
        : (heightOf(box) - (box.outputs.length > 0 ? 14 : 4)) * ((i + 0.5) / routes.length - 0.5);
      const drawn = arrow(
        route([{ x: start.x, y: start.y + (runsBack ? foot(edge.source) : 0) }, ...lanes, { x, y: y + end }]),
        edge,
      );
      drawn.append(svg("title", {}, `${names[edge.source]} to ${names[edge.target]}: ${edge.effect}`));
      return drawn;
    });
  });
  const { width = 0, height = 0 } = graph.graph();
  const entry = (type: Edge["type"], effect: Edge["effect"]): SVGElement => arrow("M0 0H26", { type, effect });
  return withKey(
    picture(
      Math.max(480, width),
      height,
      markers(),
      arrows,
      all.map((box) => drawBox(box, at(box.genes[0]), names, wanted)),
    ),
    [
      [entry("pd", "activates"), "activates"],
      [entry("pd", "represses"), "represses"],
      [entry("pd", "open"), "sign open"],
      [swatch("#e8f1f8"), "regulator"],
      [null, "A solid line is binding to a promoter, and a dashed one contact between proteins."],
    ],
  );
}
