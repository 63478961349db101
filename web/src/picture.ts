// Pictures that carry their own key, and are saved as they are shown.
import { button, type Child, el, save, svg } from "./dom";
import { colour } from "./format";

export const FONT = "Helvetica, Arial, sans-serif";
const LINE_HEIGHT = 18;

const ruler = document.createElement("canvas").getContext("2d");

export function textWidth(text: string, size = 12): number {
  if (ruler) ruler.font = `bold ${size}px ${FONT}`;
  return ruler?.measureText(text).width ?? size * text.length;
}

export function picture(width: number, height: number, ...children: Child[]): SVGElement {
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": 12, fill: colour.ink },
    svg("rect", { width, height, fill: "white" }),
    children,
  );
}

/** A symbol 26 pixels wide, about the origin's right, and what it means. Text with no symbol is a line of its own. */
export type KeyEntry = [symbol: SVGElement | null, meaning: string];

function key(entries: KeyEntry[], width: number, top: number): { element: SVGElement; height: number } {
  const margin = 10;
  const element = svg("g", { class: "key", "text-anchor": "start" });
  let [x, y] = [margin, top + 12];
  const newLine = (): void => {
    if (x > margin) [x, y] = [margin, y + LINE_HEIGHT];
  };
  for (const [symbol, meaning] of entries) {
    for (const text of symbol ? [meaning] : wrapped(meaning, width - 2 * margin)) {
      const length = symbol ? textWidth(text) + 42 : width;
      if (x + length > width) newLine();
      element.append(
        svg("g", { transform: `translate(${x},${y})` }, symbol, svg("text", { x: symbol ? 31 : 0, y: 4 }, text)),
      );
      x += length;
    }
  }
  return { element, height: y - top + LINE_HEIGHT };
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && textWidth(`${last} ${word}`, 11.3) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Adds a key below a finished picture. */
export function withKey<Image extends Element>(image: Image, entries: KeyEntry[]): Image {
  const [width = 0, height = 0] = ["width", "height"].map((side) => Number(image.getAttribute(side)));
  const { element, height: more } = key(entries, width, height);
  image.append(svg("rect", { y: height, width, height: more, fill: "white" }), element);
  image.setAttribute("height", String(height + more));
  image.setAttribute("viewBox", `0 0 ${width} ${height + more}`);
  return image;
}

export const swatch = (fill: string): SVGElement =>
  svg("rect", { y: -6, width: 26, height: 12, rx: 3, fill, stroke: colour.grey, "stroke-width": 0.6 });

export const stroke = (ink: string, dashes = "none", width = 1.8): SVGElement =>
  svg("line", { x2: 26, stroke: ink, "stroke-width": width, "stroke-dasharray": dashes });

/** A titled figure. One that may be wider than the page scrolls, so that its text keeps its size. */
export function savable(title: string, caption: Child, image: Element, className = "plot"): HTMLElement {
  const saveImage = (): void =>
    save(
      new Blob([new XMLSerializer().serializeToString(image)], { type: "image/svg+xml" }),
      `${title.replace(/\W+/g, "_")}.svg`,
    );
  image.setAttribute("role", "img");
  image.setAttribute("aria-label", title);
  const content: Child = className === "plot" ? image : el("div", { className: "scroll tall", tabIndex: 0 }, image);
  const saver = Object.assign(button("Save as SVG", saveImage), { ariaLabel: `Save as SVG: ${title}` });
  return el(
    "figure",
    { className },
    el("header", {}, el("h3", {}, title), saver),
    content,
    el("figcaption", {}, caption),
  );
}
