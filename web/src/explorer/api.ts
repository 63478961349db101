// The server's answers, and the addresses of the views.

import type { Child } from "../dom";

export interface Gene {
  name: string;
  label: string;
  description: string;
}

export interface Term {
  id: string;
  name: string;
}

export interface Summary {
  genes: number;
  links: number;
  measure: "probability" | "score";
  highest: number;
  channels: { name: string; explanation: string; dataSets: string[] }[];
  matrices: string[];
  hasReport: boolean;
  example: Gene[];
}

export interface Matches {
  exact: Gene | null;
  genes: (Gene & { alias: string })[];
  terms: (Term & { size: number })[];
  areGuesses: boolean;
}

export type Basis = "experiment" | "literature" | "prediction" | "neighbours";

/** Its ends are places in a list of nodes or groups. */
export interface Tie {
  a: number;
  b: number;
  confidence: number;
}

export interface Subnetwork {
  nodes: (Gene & { yours: boolean })[];
  links: (Tie & { basis: Basis; channels: string[] })[];
  leftOut: number;
  partners: number;
}

export interface Overview {
  groups: { genes: Gene[]; isLinked: boolean }[];
  ties: Tie[];
}

export interface GenePage extends Gene {
  aliases: string[];
  terms: Term[];
}

export interface Predictions {
  problem: string;
  terms: (Term & { probability: number; known: boolean; neighbours: Gene[] })[];
}

export interface Evidence {
  a: Gene;
  b: Gene;
  confidence: number | null;
  dataSets: { name: string; channel: string; raw: number | null; lls: number }[];
  basis: Basis;
  samples: { dataSet: string; sample: string; share: number; areHigh: boolean }[];
  routes: Gene[][];
  terms: (Term & { share: number })[];
}

export interface ListPage {
  recognised: Gene[];
  verdict: string;
  trusted: boolean;
  channels: { name: string; auc: number; p: number }[];
  term: Term | null;
  complaints: string[];
  candidates: (Gene & { score: number; probability: number | null; channels: string[]; seeds: Gene[] })[];
  terms: (Term & { hits: number; size: number; fdr: number })[];
}

export type View = (query: URLSearchParams, summary: Summary) => Promise<Child>;

export type Query = Record<string, string | string[]>;

export function parameters(query: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query).flatMap(([key, values]) => [values].flat().map((value) => [key, value])),
  );
}

export const address = (view: string, query: Query): string => `#/${view}?${parameters(query)}`;

export class Unreachable extends Error {
  constructor() {
    super("The server is not answering. If `genelace serve` was stopped, start it again.");
  }
}

/** A list of genes or a table may be too long for an address, so it goes in the body. */
export async function request(route: string, { genes, table, ...query }: Query): Promise<Response> {
  const body = table ?? genes;
  const response = await fetch(
    `api/${route}?${parameters(table === undefined ? query : { ...query, body: "table" })}`,
    typeof body === "string" ? { method: "POST", body } : {},
  ).catch(() => {
    throw new Unreachable();
  });
  if (!response.ok) throw new Error((await response.text()) || response.statusText);
  return response;
}

export async function ask<Answer>(route: string, query: Query = {}): Promise<Answer> {
  return (await request(route, query)).json();
}

export function currentAddress(): { view: string; query: URLSearchParams } {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, query: new URLSearchParams(query) };
}

/** Keeps a view's state in its address, without drawing it again. */
export function remember(state: Query): void {
  const { view, query } = currentAddress();
  for (const key of Object.keys(state)) query.delete(key);
  for (const [key, value] of parameters(state)) query.append(key, value);
  history.replaceState(history.state, "", `#/${view}?${query}`);
}
