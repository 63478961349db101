// A wiring diagram in columns, with signals running from left to right.
import { svg } from "../dom";
import { colour, shortened } from "../format";

export interface Edge {
  source: number;
  target: number;
  type: "pd" | "pp";
  effect: "activates" | "represses" | "open";
}

interface Box {
  genes: number[];
  inputs: Edge[];
  outputs: Edge[];
  column: number;
  y: number;
}

const WIDTH = 104;
const GAP = 130;
const LINE = 14;
const KEY_HEIGHT = 64;
const MOST_LINES = 4;
const colours = { activates: colour.blue, represses: colour.vermilion, open: colour.grey };

const heightOf = (box: Box): number => LINE * Math.min(box.genes.length, MOST_LINES) + 6;

/** Genes that regulate nothing share a box if their regulators are the same. */
function boxesOf(edges: Edge[]): Map<number, Box> {
  const boxes = new Map<number, Box>();
  for (const edge of edges) {
    for (const gene of [edge.source, edge.target]) {
      const box = boxes.get(gene) ?? { genes: [gene], inputs: [], outputs: [], column: -1, y: 0 };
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

/** Each box goes one column after the first box that reaches it, level with the boxes that it leads to. */
function layOut(boxes: Map<number, Box>): void {
  const children = new Map<Box, Box[]>();
  const roots: Box[] = [];
  const spread = (starts: Box[]): void => {
    for (const box of starts) box.column = 0;
    roots.push(...starts);
    for (const box of starts) {
      for (const edge of box.outputs) {
        const next = boxes.get(edge.target);
        if (!next || next.column >= 0) continue;
        next.column = box.column + 1;
        children.set(box, [...(children.get(box) ?? []), next]);
        starts.push(next);
      }
    }
  };
  const all = [...new Set(boxes.values())].sort((a, b) => b.outputs.length - a.outputs.length);
  spread(all.filter((box) => box.inputs.length === 0));
  for (const box of all) if (box.column < 0) spread([box]);

  const bottoms: number[] = [];
  const place = (box: Box, top: number): void => {
    const below = children.get(box) ?? [];
    const free = Math.max(top, bottoms[box.column] ?? 0);
    for (const child of below) place(child, free);
    const middle = below.length > 0 ? below.reduce((sum, child) => sum + child.y, 0) / below.length : 0;
    box.y = Math.max(free + heightOf(box) / 2, middle);
    bottoms[box.column] = box.y + heightOf(box) / 2 + 8;
  };
  // Regulators of one gene come out next to each other.
  const firstTarget = (box: Box): number =>
    Math.min(...box.outputs.map((edge) => all.indexOf(boxes.get(edge.target) ?? box)));
  const order = new Map(roots.map((box) => [box, firstTarget(box)]));
  for (const root of roots.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))) place(root, KEY_HEIGHT);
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

function key(): SVGElement[] {
  const entry = (label: string, x: number, y: number, type: Edge["type"], effect: Edge["effect"]): SVGElement =>
    svg(
      "g",
      { transform: `translate(${x},${y})` },
      arrow("M0 0H30", { type, effect }),
      svg("text", { x: 35, y: 4 }, label),
    );
  return [
    entry("activates", 12, 18, "pd", "activates"),
    entry("represses", 118, 18, "pd", "represses"),
    entry("open", 228, 18, "pd", "open"),
    entry("dashed: protein to protein; solid: promoter", 12, 40, "pp", "open"),
  ];
}

export function wiringDiagram(edges: Edge[], names: Record<number, string>): SVGElement {
  const boxes = boxesOf(edges);
  layOut(boxes);
  const all = [...new Set(boxes.values())];
  const left = (box: Box): number => 12 + box.column * (WIDTH + GAP);
  const arrows = all.flatMap((to) =>
    to.inputs.map((edge, i) => {
      const from = boxes.get(edge.source) ?? to;
      // Ends are fanned out, or one kind of head would hide another.
      const y = to.y + (heightOf(to) - 8) * ((i + 0.5) / to.inputs.length - 0.5);
      const bend = GAP * (to.column > from.column ? 0.5 : 0.8);
      const start = left(from) + WIDTH;
      const drawn = arrow(
        `M${start} ${from.y}C${start + bend} ${from.y} ${left(to) - bend} ${y} ${left(to) - 1} ${y}`,
        edge,
      );
      // Edges between distant parts would otherwise drown the local structure.
      if (Math.abs(from.y - to.y) > 300) drawn.setAttribute("opacity", "0.35");
      drawn.append(svg("title", {}, `${names[edge.source]} to ${names[edge.target]}: ${edge.effect}`));
      return drawn;
    }),
  );
  const drawn = all.map((box) => {
    const genes = box.genes.map((gene) => names[gene] ?? "");
    const labels =
      genes.length > MOST_LINES
        ? [...genes.slice(0, MOST_LINES - 1), `and ${genes.length - MOST_LINES + 1} more`]
        : genes;
    const regulates = box.outputs.length > 0;
    return svg(
      "g",
      {
        transform: `translate(${left(box)},${box.y - heightOf(box) / 2})`,
        "text-anchor": "middle",
        "font-weight": regulates ? 600 : 400,
      },
      svg("title", {}, genes.join(", ")),
      svg("rect", {
        width: WIDTH,
        height: heightOf(box),
        rx: 5,
        fill: regulates ? "#e8f1f8" : "white",
        stroke: colour.grey,
      }),
      labels.map((label, i) => svg("text", { x: WIDTH / 2, y: LINE * (i + 1) }, shortened(label, 13))),
    );
  });
  const width = Math.max(330, ...all.map((box) => left(box) + WIDTH + 40));
  const height = Math.max(...all.map((box) => box.y + heightOf(box))) + 8;
  return svg(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": "system-ui, sans-serif",
      "font-size": 12,
      fill: colour.ink,
    },
    markers(),
    key(),
    arrows,
    drawn,
  );
}
