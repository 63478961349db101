// A titled figure that can be saved as SVG.
import * as Plot from "@observablehq/plot";
import { button, type Child, el, save, svg } from "../dom";
import { colour, shortened } from "../format";

/** Drawn at the width that it will be shown at, so that its text keeps its size on a phone. */
export const columnWidth = Math.min(560, document.documentElement.clientWidth - 32);

export function savable(title: string, caption: string, image: Element, className = "plot"): HTMLElement {
  const saveImage = (): void =>
    save(
      new Blob([new XMLSerializer().serializeToString(image)], { type: "image/svg+xml" }),
      `${title.replace(/\W+/g, "_")}.svg`,
    );
  image.setAttribute("role", "img");
  image.setAttribute("aria-label", title);
  const content: Child = className === "plot" ? image : el("div", { className: "scroll tall", tabIndex: 0 }, image);
  const saver = Object.assign(button("SVG", saveImage), { ariaLabel: `Save as SVG: ${title}` });
  return el(
    "figure",
    { className },
    el("header", {}, el("h3", {}, title), saver),
    content,
    el("figcaption", {}, caption),
  );
}

export function plot(options: Plot.PlotOptions): SVGElement | HTMLElement {
  return Plot.plot({
    width: columnWidth,
    height: 300,
    marginLeft: 48,
    marginTop: 28,
    marginBottom: 40,
    style: { fontSize: "12px", background: "white" },
    ...options,
  });
}

export interface Series {
  name: string;
  points: [number, number][];
}

const palette = [colour.blue, colour.orange, colour.green, colour.vermilion, colour.sky, colour.purple];

/** The first series is the bold one. The key is part of the image, so that it is saved with it. */
export function lines(series: Series[], options: Plot.PlotOptions): SVGElement | HTMLElement {
  const style = (i: number): { stroke: string; strokeWidth: number; strokeDasharray: string } =>
    i === 0
      ? { stroke: colour.ink, strokeWidth: 3, strokeDasharray: "none" }
      : {
          stroke: palette[(i - 1) % palette.length] ?? "",
          strokeWidth: 1.8,
          strokeDasharray: ["none", "6 3", "2 3"][Math.floor((i - 1) / palette.length) % 3] ?? "",
        };
  const columns = Math.floor(columnWidth / 165);
  const keyHeight = 18 * Math.ceil(series.length / columns) + 8;
  const image = plot({
    ...options,
    height: 300 + keyHeight,
    marginBottom: 40 + keyHeight,
    x: { ...options.x, labelOffset: 36 },
    marks: [
      options.marks,
      series.map(({ points }, i) => [
        Plot.line(points, style(i)),
        points.length === 1 ? Plot.dot(points, style(i)) : null,
      ]),
    ],
  });
  series.forEach(({ name }, i) => {
    const { stroke, strokeWidth, strokeDasharray } = style(i);
    const place = `translate(${10 + ((i % columns) * (columnWidth - 10)) / columns},${312 + 18 * Math.floor(i / columns)})`;
    image.append(
      svg(
        "g",
        { transform: place },
        svg("line", { x2: 22, stroke, "stroke-width": strokeWidth, "stroke-dasharray": strokeDasharray }),
        svg("text", { x: 27, y: 4, "text-anchor": "start" }, shortened(name, 22)),
      ),
    );
  });
  return image;
}

export interface Bar {
  name: string;
  share: number;
  muted?: boolean;
}

export function bars(items: Bar[], label: string): SVGElement | HTMLElement {
  const marginLeft = Math.round(columnWidth * 0.52);
  return plot({
    height: 20 * items.length + 56,
    marginLeft,
    marginTop: 8,
    x: { label, percent: true, grid: true, ticks: 4 },
    y: {
      label: null,
      tickSize: 0,
      tickFormat: (i: number) => shortened(items[i]?.name ?? "", marginLeft / 7.8),
      type: "band",
    },
    marks: [
      Plot.barX(items, {
        x: "share",
        y: (_, i) => i,
        fill: (item: Bar) => (item.muted ? colour.orange : colour.blue),
        title: "name",
      }),
    ],
  });
}
