// Building elements. Strings only ever become text nodes, so no name from a file can turn into markup.

export type Child = Node | string | false | null | undefined | Child[];

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child ? [child] : [];
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...nodesOf(children));
  return element;
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...nodesOf(children));
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodesOf(children));
}

export const faint = (...children: Child[]): HTMLElement => el("p", { className: "faint" }, children);
export const warning = (text: string): HTMLElement => el("p", { className: "warning" }, text);

export function button(label: string, onclick: () => void, className = "small"): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

export function tiles(...figures: ([string, string] | null)[]): HTMLElement {
  return el(
    "div",
    { className: "tiles" },
    figures.map((tile) => tile && el("div", {}, el("strong", {}, tile[0]), tile[1])),
  );
}

export type Column<Row> = [title: string, cell: (row: Row) => Child, className?: "number"];

/** Only one row's links are reached by Tab, and the arrow keys change the row, so a long table is quickly passed. */
function tabThroughOneRow(body: HTMLElement): void {
  const controls = (row: Element): HTMLElement[] => [...row.querySelectorAll<HTMLElement>("a, button")];
  let current = body.firstElementChild;
  for (const control of controls(body)) control.tabIndex = current?.contains(control) ? 0 : -1;
  body.addEventListener("focusin", ({ target }) => {
    for (const control of current ? controls(current) : []) control.tabIndex = -1;
    current = (target as Element).closest("tr");
    for (const control of current ? controls(current) : []) control.tabIndex = 0;
  });
  body.onkeydown = (event) => {
    const next = { ArrowDown: current?.nextElementSibling, ArrowUp: current?.previousElementSibling }[event.key];
    if (!next || !current) return;
    event.preventDefault();
    (controls(next)[controls(current).indexOf(event.target as HTMLElement)] ?? controls(next)[0])?.focus();
  };
}

export const row = (...children: Child[]): HTMLElement => el("div", { className: "row" }, children);

export function select(
  label: string,
  options: [value: string, text: string][],
  value: string,
  onchange: (value: string) => void,
): HTMLElement {
  const box = el(
    "select",
    { autocomplete: "off" },
    options.map(([value, text]) => el("option", { value }, text)),
  );
  box.value = value;
  box.onchange = () => onchange(box.value);
  return el("label", {}, `${label} `, box);
}

export function glossary(title: string, entries: [word: string, meaning: Child][], open = false): HTMLElement {
  return el(
    "details",
    { open },
    el("summary", {}, title),
    el(
      "dl",
      {},
      entries.map(([word, meaning]) => [el("dt", {}, word), el("dd", {}, meaning)]),
    ),
  );
}

export function table<Row>(label: string, rows: Row[], columns: Column<Row>[]): HTMLElement {
  const head = el(
    "tr",
    {},
    columns.map(([title, , className = ""]) => el("th", { scope: "col", className }, title)),
  );
  const body = el(
    "tbody",
    {},
    rows.map((item) =>
      el(
        "tr",
        {},
        columns.map(([, cell, className = ""]) => el("td", { className }, cell(item))),
      ),
    ),
  );
  tabThroughOneRow(body);
  return el(
    "div",
    { className: "scroll", tabIndex: 0, role: "region", ariaLabel: label },
    el("table", {}, el("thead", {}, head), body),
  );
}

export function save(blob: Blob, download: string): void {
  const href = URL.createObjectURL(blob);
  el("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
