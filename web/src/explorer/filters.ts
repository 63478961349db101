// The choice of links to show. It is kept in the address, and carries over from one view to the next.
import { button, el, fill, glossary } from "../dom";
import { few, sentence } from "../format";
import { currentAddress, remember, type Summary } from "./api";

export type Filter = { min: string; hide: string[] };

/** Stands, among the channels, for the links that no data set has. */
const INFERRED = "";
const nameOf = (channel: string): string => channel || "inferred from neighbours";

let latest: Filter = { min: "0", hide: [] };

export function describeFilter({ min, hide }: Filter, summary: Summary): string {
  const least =
    Number(min) > 0
      ? `Links with a ${summary.measure} of ${min} or more`
      : `Links of any ${summary.measure} in the network`;
  return hide.length > 0 ? `${least}, without those only from ${hide.map(nameOf).join(", ")}.` : `${least}.`;
}

export function filters(summary: Summary, changed: () => void): { controls: HTMLElement; state: () => Filter } {
  const { query } = currentAddress();
  if (query.has("min")) latest = { min: query.get("min") ?? "0", hide: query.getAll("hide") };
  const state = (): Filter => ({
    min: slider.value,
    hide: boxes.filter((box) => !box.checked).map((box) => box.value),
  });
  const onchange = (): void => {
    latest = state();
    remember(latest);
    changed();
  };
  const slider = el("input", {
    type: "range",
    min: "0",
    max: String(Math.ceil(summary.highest)),
    step: summary.measure === "score" ? "0.1" : "0.01",
    onchange,
  });
  slider.value = latest.min;
  const value = el("output", {}, slider.value);
  slider.oninput = () => fill(value, slider.value);
  const boxes = [...summary.channels.map(({ name }) => name), INFERRED].map((channel) =>
    el("input", { type: "checkbox", value: channel, checked: !latest.hide.includes(channel), onchange }),
  );
  const setAll = (checked: boolean) => (): void => {
    for (const box of boxes) box.checked = checked;
    onchange();
  };
  remember(state());
  const meanings = summary.channels.map(({ name, explanation, dataSets }): [string, string] => [
    name,
    `${sentence(explanation)} From ${few(dataSets, 6)}.`,
  ]);
  meanings.push([
    nameOf(INFERRED),
    "No data set has the pair, but the two genes have the same neighbours or their neighbours the same functions.",
  ]);
  const controls = el(
    "fieldset",
    {},
    el("legend", {}, "Links shown"),
    el(
      "div",
      {},
      el("label", {}, `Least ${summary.measure}`, slider, value),
      button("All channels", setAll(true)),
      " ",
      button("No channels", setAll(false)),
    ),
    boxes.map((box, i) => el("label", { title: meanings[i]?.[1] }, box, ` ${nameOf(box.value)}`)),
    glossary("What each channel, or kind of evidence, says of two genes", meanings),
  );
  return { controls, state };
}
