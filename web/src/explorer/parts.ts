// Small pieces that several views share.
import { button, type Child, el, faint, fill, save, warning } from "../dom";
import { sentence } from "../format";
import { address, type Gene, type Query, request, type Term, Unreachable } from "./api";

export const heading = (...children: Child[]): HTMLElement => el("h1", { tabIndex: -1 }, children);
export const geneLink = (gene: Gene): HTMLElement =>
  el("a", { href: address("gene", { name: gene.name }), title: gene.description }, gene.label);
export const describedGene = (gene: Gene): Child => [
  geneLink(gene),
  gene.description && el("div", { className: "faint" }, gene.description),
];
export const termLink = (term: Term): HTMLElement =>
  el("a", { href: address("list", { genes: term.id }), title: term.id }, term.name || term.id);
export const withCommas = (items: Child[]): Child => items.map((item, i) => [i > 0 && ", ", item]);
/** If the server is down, it tries again until the server is back or the message has left the page. */
export function failure(error: unknown, retry?: () => void): HTMLElement {
  const message = Object.assign(warning(error instanceof Error ? error.message : String(error)), { role: "alert" });
  if (error instanceof Unreachable && retry) setTimeout(() => message.isConnected && retry(), 1500);
  return message;
}

export const verdict = (text: string, isTrusted: boolean): HTMLElement =>
  isTrusted ? el("p", {}, sentence(text)) : warning(sentence(text));

/** Reads a chosen file, which may be gzipped. */
export function filePicker(label: string, onread: (text: string) => void): HTMLElement {
  const input = el("input", { type: "file" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    onread(
      await new Response(
        file.name.endsWith(".gz") ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file,
      ).text(),
    );
  };
  return el("label", {}, `${label} `, input);
}

/** A place that is filled when its content arrives. */
export function later(content: Promise<Child>, waiting: string): HTMLElement {
  const place = el("div", { ariaLive: "polite" }, faint(waiting));
  content.catch((error) => failure(error)).then((child) => fill(place, child));
  return place;
}

export function downloadButton(label: string, file: string, query: Query): HTMLElement {
  const control: HTMLElement = button(label, () =>
    request(file, query)
      .then(async (response) => save(await response.blob(), file))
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
