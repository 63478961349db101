// A matrix drawn as coloured cells.
import { svg } from "../dom";
import { shortened } from "../format";
import { type KeyEntry, picture, swatch, textWidth, withKey } from "../picture";

export interface HeatMap {
  rows: string[];
  columns: string[];
  /** Null where unknown. */
  value: (row: number, column: number) => number | null;
  isStarred?: (row: number, column: number) => boolean;
  /** The size of value that gets the deepest colour. */
  limit: number;
  remark: string;
}

const ROW = 15;

/** From blue through white to vermilion. */
function shade(share: number): string {
  const depth = Math.min(1, Math.abs(share));
  return `rgb(${(share > 0 ? [190, 60, 0] : [0, 95, 165]).map((deepest) => Math.round(247 + depth * (deepest - 247)))})`;
}

export function heatMap({ rows, columns, value, isStarred, limit, remark }: HeatMap): SVGElement {
  const [rowLabels = [], columnLabels = []] = [rows, columns].map((labels) =>
    labels.map((label) => shortened(label, 52)),
  );
  const longest = (labels: string[]): number => Math.max(0, ...labels.map((label) => textWidth(label, 10.5))) + 10;
  const left = longest(rowLabels);
  const step = Math.min(26, (1140 - left) / columns.length);
  const hasLabels = step >= 10;
  const bottom = ROW * rows.length + 6;
  const cells = rows.flatMap((rowName, i) =>
    columns.map((columnName, j) => {
      const known = value(i, j);
      const [x, y] = [left + step * j, 6 + ROW * i];
      return [
        svg(
          "rect",
          { class: "cell", x, y, width: step, height: ROW, fill: known === null ? "#bbb" : shade(known / limit) },
          svg("title", {}, `${rowName}\n${columnName}: ${known?.toFixed(2) ?? "unknown"}`),
        ),
        isStarred?.(i, j) &&
          svg("circle", { cx: x + step / 2, cy: y + ROW / 2, r: 2.2, stroke: "white", "stroke-width": 0.6 }),
      ];
    }),
  );
  const image = picture(
    Math.max(560, left + step * columns.length + 8),
    bottom + (hasLabels ? longest(columnLabels) : 4),
    svg("g", { "shape-rendering": "crispEdges" }, cells),
    svg(
      "g",
      { "font-size": 11, "text-anchor": "end" },
      rowLabels.map((label, i) => svg("text", { x: left - 5, y: 17 + ROW * i }, label)),
      hasLabels &&
        columnLabels.map((label, j) =>
          svg("text", { transform: `translate(${left + step * (j + 0.5) + 4},${bottom + 5}) rotate(-90)` }, label),
        ),
    ),
  );
  return withKey(image, [
    ...[-1, -0.5, 0, 0.5, 1].map((share): KeyEntry => [swatch(shade(share)), String(share * limit)]),
    [null, remark],
  ]);
}
