// Line and bar charts.
import * as Plot from "@observablehq/plot";

import { colour, shortened } from "../format";
import { FONT, type KeyEntry, stroke, swatch, textWidth, withKey } from "../picture";

/** Drawn at the width that it will be shown at, so that its text keeps its size on a phone. */
const columnWidth = Math.min(560, document.documentElement.clientWidth - 32);

export function plot(options: Plot.PlotOptions): SVGElement | HTMLElement {
  return Plot.plot({
    width: columnWidth,
    height: 300,
    marginLeft: 48,
    marginTop: 28,
    marginBottom: 40,
    style: { fontSize: "12px", fontFamily: FONT, background: "white" },
    ...options,
  });
}

export interface Series {
  name: string;
  points: [number, number][];
}

const palette = [colour.blue, colour.orange, colour.green, colour.vermilion, colour.sky, colour.purple];

/** The first series is the bold one. The key is part of the image, so that it is saved with it. */
export function lines(series: Series[], options: Plot.PlotOptions, more: KeyEntry[] = []): SVGElement | HTMLElement {
  const style = (i: number): { stroke: string; strokeWidth: number; strokeDasharray: string } =>
    i === 0
      ? { stroke: colour.ink, strokeWidth: 3, strokeDasharray: "none" }
      : {
          stroke: palette[(i - 1) % palette.length] ?? "",
          strokeWidth: 1.8,
          strokeDasharray: ["none", "6 3", "2 3"][Math.floor((i - 1) / palette.length) % 3] ?? "",
        };

  const image = plot({
    ...options,

    marks: [
      options.marks,
      series.map(({ points }, i) => [
        Plot.line(points, style(i)),
        points.length === 1 ? Plot.dot(points, style(i)) : null,
      ]),
    ],
  });
  const entries = series.map(
    ({ name }, i): KeyEntry => [
      stroke(style(i).stroke, style(i).strokeDasharray, style(i).strokeWidth),
      shortened(name, Math.floor(columnWidth / 8)),
    ],
  );
  return withKey(image, [...entries, ...more]);
}

export interface Bar {
  name: string;
  share: number;
  muted?: boolean;
}

/** Each name stands above its bar, where it has the whole width. */
export function bars(items: Bar[], label: string, mutedMeaning = ""): SVGElement | HTMLElement {
  const fitted = (name: string): string =>
    shortened(name, Math.floor((name.length * (columnWidth - 20)) / textWidth(name, 11.3)));
  const y = (_: Bar, i: number): number => i;
  const image = plot({
    height: 27 * items.length + 48,
    marginLeft: 10,
    marginTop: 4,
    x: { label, percent: true, grid: true, ticks: 4 },
    y: { axis: null, type: "band", padding: 0 },
    marks: [
      Plot.barX(items, {
        x: "share",
        y,
        insetTop: 16,
        insetBottom: 2,
        fill: (item: Bar) => (item.muted ? colour.orange : colour.blue),
        title: "name",
      }),
      Plot.text(items, { y, text: (item: Bar) => fitted(item.name), frameAnchor: "left", dy: -5 }),
    ],
  });
  return items.some((item) => item.muted) ? withKey(image, [[swatch(colour.orange), mutedMeaning]]) : image;
}
