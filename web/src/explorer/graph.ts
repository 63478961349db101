// A network drawn as SVG, so that the saved picture is the one on the page.
import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { svg } from "../dom";
import { colour, shortened } from "../format";
import { type KeyEntry, picture, stroke, swatch, textWidth, withKey } from "../picture";
import type { Basis, Tie } from "./api";

export interface Node {
  lines: string[];
  title: string;
  isYours: boolean;
  open: () => void;
}

export type Edge = Tie & { basis?: Basis; isBold?: boolean; title: string; open?: () => void };

interface Placed {
  x: number;
  y: number;
  width: number;
  height: number;
}

const YOURS = "#ffd98a";
const OTHERS = "#e3f1fb";
const bases: Record<Basis, [dashes: string, meaning: string]> = {
  experiment: ["none", "experiment"],
  literature: ["9 3 2 3", "papers"],
  prediction: ["1.5 3", "sequence or structure"],
  neighbours: ["5 4", "mostly neighbours"],
};

export const basisMeaning = (basis: Basis): string => bases[basis][1];

const grey = (share: number): string => `hsl(0,0%,${Math.round(90 * (1 - Math.min(1, Math.max(0, share))))}%)`;

/** Pushes overlapping labels apart by the shortest way. Returns whether any overlapped. */
function separate(boxes: Placed[]): boolean {
  let overlapped = false;
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(0, i)) {
      const across = (a.width + b.width) / 2 + 8 - Math.abs(a.x - b.x);
      const down = (a.height + b.height) / 2 + 8 - Math.abs(a.y - b.y);
      if (across <= 0 || down <= 0) continue;
      overlapped = true;
      const [side, depth] = across < down ? (["x", across] as const) : (["y", down] as const);
      const push = (Math.sign(a[side] - b[side]) || 1) * (depth / 2 + 0.5);
      a[side] += push;
      b[side] -= push;
    }
  }
  return overlapped;
}

/** Each node's first links alone shape it, or a tight complex would collapse into a knot. It is the same every time. */
function layOut(boxes: Placed[], edges: Edge[], width: number, height: number): void {
  const seen = boxes.map(() => 0);
  const count = (node: number): number => {
    seen[node] = (seen[node] ?? 0) + 1;
    return seen[node];
  };
  const shaping = [...edges]
    .sort((p, q) => q.confidence - p.confidence)
    .filter(({ a, b }) => Math.min(count(a), count(b)) <= 3);
  forceSimulation(boxes)
    .force("links", forceLink(shaping.map(({ a, b }) => ({ source: a, target: b }))).distance(60))
    .force("charge", forceManyBody().strength(-260).distanceMax(300))
    .force("x", forceX().strength(0.07))
    .force("y", forceY().strength(0.1))
    .stop()
    .tick(250);
  const sides = [
    ["x", "width", width],
    ["y", "height", height],
  ] as const;
  for (const [side, size, room] of sides) {
    const [low, high] = [Math.min(...boxes.map((box) => box[side])), Math.max(...boxes.map((box) => box[side]))];
    const used = Math.min(room, 110 * boxes.length);
    for (const box of boxes)
      box[side] =
        (room - used + box[size]) / 2 +
        6 +
        (used - box[size] - 12) * (high > low ? (box[side] - low) / (high - low) : 0.5);
  }
  for (let round = 0; round < 300 && separate(boxes); round++) {
    for (const [side, size, room] of sides)
      for (const box of boxes) box[side] = Math.min(room - box[size] / 2 - 3, Math.max(box[size] / 2 + 3, box[side]));
  }
}

export interface Scale {
  /** The confidence that is drawn black. */ highest: number;
  meaning: string;
}

export function networkPicture(
  nodes: Node[],
  edges: Edge[],
  scale: Scale,
  labels: [yours: string, others: string],
  remark: string,
): SVGElement {
  const texts = nodes.map((node) => node.lines.map((line) => shortened(line, 22)));
  const boxes = texts.map((lines) => ({
    x: Number.NaN,
    y: Number.NaN,
    width: Math.max(...lines.map((line) => textWidth(line, 11))) + 10,
    height: 13 * lines.length + 5,
  }));
  const area = 3.2 * boxes.reduce((sum, box) => sum + (box.width + 8) * (box.height + 8), 0);
  const width = Math.round(Math.max(700, Math.sqrt(1.2 * area)));
  const height = Math.round(Math.max(Math.min(400, 60 * nodes.length), area / width));
  layOut(boxes, edges, width, height);

  const lines = [...edges]
    .sort((p, q) => Number(p.isBold ?? 0) - Number(q.isBold ?? 0) || p.confidence - q.confidence)
    .map((edge) => {
      const [from, to] = [boxes[edge.a], boxes[edge.b]];
      const line = svg(
        "path",
        {
          class: "link",
          d: `M${from?.x.toFixed(1)} ${from?.y.toFixed(1)}L${to?.x.toFixed(1)} ${to?.y.toFixed(1)}`,
          stroke: grey(edge.confidence / scale.highest),
          "stroke-width": edge.isBold ? 2.2 : edges.length > 120 ? 0.45 : 1.1,
          "stroke-dasharray": bases[edge.basis ?? "experiment"][0],
        },
        svg("title", {}, edge.title),
      );
      line.onclick = edge.open ?? null;
      return { edge, line };
    });
  const pills = nodes.map((node, i) => {
    const { x = 0, y = 0, width: w = 0, height: h = 0 } = boxes[i] ?? {};
    const pill = svg(
      "g",
      {
        class: "node",
        transform: `translate(${x.toFixed(1)},${y.toFixed(1)})`,
        "text-anchor": "middle",
        "font-size": 11,
      },
      svg("title", {}, node.title),
      svg("rect", {
        x: -w / 2,
        y: -h / 2,
        width: w,
        height: h,
        rx: 8,
        fill: node.isYours ? YOURS : OTHERS,
        stroke: colour.ink,
        "stroke-width": node.isYours ? 1.1 : 0.5,
      }),
      texts[i]?.map((line, row) =>
        svg("text", { y: 13 * row - h / 2 + 13, "font-weight": node.isYours && row === 0 ? 700 : 400 }, line),
      ),
    );
    pill.onclick = node.open;
    pill.onmouseenter = pill.onmouseleave = ({ type }) => {
      for (const { edge, line } of lines)
        line.style.opacity = type === "mouseenter" && edge.a !== i && edge.b !== i ? "0.08" : "";
    };
    return pill;
  });

  const used = (Object.keys(bases) as Basis[]).filter((basis) => edges.some((edge) => edge.basis === basis));
  const keyOf = (isYours: boolean): KeyEntry[] =>
    nodes.some((node) => node.isYours === isYours) ? [[swatch(isYours ? YOURS : OTHERS), labels[isYours ? 0 : 1]]] : [];
  return withKey(
    picture(
      width,
      height,
      lines.map(({ line }) => line),
      pills,
    ),
    [
      ...keyOf(true),
      ...keyOf(false),
      ...[0.1, 0.5, 0.9].map(
        (share, i): KeyEntry => [
          stroke(grey(share)),
          `${i === 0 ? `${scale.meaning} ` : ""}${Number((share * scale.highest).toPrecision(2))}`,
        ],
      ),
      ...used.map((basis): KeyEntry => [stroke(colour.ink, bases[basis][0]), bases[basis][1]]),
      [null, `${edges.some((edge) => edge.isBold) ? "Your gene's own links are thick. " : ""}${remark}`],
    ],
  );
}
