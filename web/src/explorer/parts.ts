// Small pieces that several views share.
import { button, type Child, el, faint, fill, save, warning } from "../dom";
import { address, type Gene, type Query, request, type Term } from "./api";

export const heading = (...children: Child[]): HTMLElement => el("h1", { tabIndex: -1 }, children);
export const geneLink = (gene: Gene): HTMLElement =>
  el("a", { href: address("gene", { name: gene.name }), title: gene.description }, gene.label);
export const describedGene = (gene: Gene): Child => [
  geneLink(gene),
  gene.description && el("span", { className: "faint" }, ` ${gene.description}`),
];
export const termLink = (term: Term): HTMLElement =>
  el("a", { href: address("list", { genes: term.id }), title: term.id }, term.name || term.id);
export const withCommas = (items: Child[]): Child => items.map((item, i) => [i > 0 && ", ", item]);
export const failure = (error: unknown): HTMLElement =>
  Object.assign(warning(error instanceof Error ? error.message : String(error)), { role: "alert" });

/** A place that is filled when its content arrives. */
export function later(content: Promise<Child>, waiting: string): HTMLElement {
  const place = el("div", { ariaLive: "polite" }, faint(waiting));
  content.catch(failure).then((child) => fill(place, child));
  return place;
}

export function downloadButton(label: string, table: string, query: () => Query): HTMLElement {
  const control: HTMLElement = button(label, () =>
    request(`${table}.tsv`, query())
      .then(async (response) => save(await response.blob(), `${table}.tsv`))
      .catch((error) => control.after(failure(error))),
  );
  return control;
}

export function listForm(text: string): HTMLElement {
  const box = el("textarea", { id: "genes", rows: 3, value: text, required: true, spellcheck: false });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    location.hash = address("list", { genes: box.value });
  };
  return el(
    "form",
    { onsubmit },
    el("label", { htmlFor: "genes" }, "Genes, with spaces, commas or line breaks between them, or a term"),
    box,
    el("button", { type: "submit" }, "Find candidates"),
  );
}
