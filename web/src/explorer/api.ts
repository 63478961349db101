// The server's answers, and the addresses of the views.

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
  channels: string[];
  hasReport: boolean;
  example: Gene[];
}

export interface Matches {
  exact: Gene | null;
  genes: (Gene & { alias: string })[];
  terms: (Term & { size: number })[];
}

export interface Subnetwork {
  nodes: (Gene & { query: boolean })[];
  links: { a: Gene; b: Gene; confidence: number; channels: string[] }[];
  total: number;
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
  routes: Gene[][];
  terms: (Term & { share: number })[];
}

export interface ListPage {
  recognised: number;
  term: Term | null;
  complaints: string[];
  candidates: (Gene & { score: number; seeds: Gene[] })[];
  terms: (Term & { hits: number; size: number; fdr: number })[];
}

export type Query = Record<string, string | string[]>;

export function parameters(query: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query).flatMap(([key, values]) => [values].flat().map((value) => [key, value])),
  );
}

export const address = (view: string, query: Query): string => `#/${view}?${parameters(query)}`;

/** A list of genes may be too long for an address, so it goes in the body. */
export async function request(route: string, { genes, ...query }: Query): Promise<Response> {
  const response = await fetch(
    `api/${route}?${parameters(query)}`,
    typeof genes === "string" ? { method: "POST", body: genes } : {},
  );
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
  history.replaceState(null, "", `#/${view}?${query}`);
}
