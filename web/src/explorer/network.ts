// A sub-network. Its picture, its table and its downloads all show the same genes and links.
import { button, type Child, el, faint, fill, row, select, table } from "../dom";
import { count, few } from "../format";
import { savable } from "../picture";
import {
  address,
  ask,
  currentAddress,
  type Gene,
  type Overview,
  type Query,
  remember,
  type Subnetwork,
  type Summary,
} from "./api";
import { showEvidence } from "./evidence";
import { describeFilter, filters } from "./filters";
import { basisMeaning, networkPicture } from "./graph";
import { downloadButton, failure, geneLink } from "./parts";

interface Context {
  query: Query;
  summary: Summary;
  remark: string;
}

const labelsOf = (genes: Gene[]): string[] => genes.map((gene) => gene.label);

function downloads(query: Query, whose: string): Child {
  return [
    downloadButton(`Download ${whose}links`, "links.tsv", query),
    downloadButton("CX2", "network.cx2", query),
    downloadButton("GraphML", "network.graphml", query),
  ];
}

function genesAndLinks({ nodes, links, leftOut, partners }: Subnetwork, { query, summary, remark }: Context): Child {
  const rows = links.flatMap((link) => {
    const [first, second] = [nodes[link.a], nodes[link.b]];
    return first && second ? [{ ...link, first, second }] : [];
  });
  const isOneGene = nodes.filter((node) => node.yours).length === 1;
  const extent = [
    `${count(nodes.length)} genes and ${count(links.length)} links.`,
    partners > 0 && `These are the best ${count(nodes.length - 1)} of its ${count(partners)} partners.`,
    leftOut > 0 && `${count(leftOut)} weaker links among them are left out.`,
  ]
    .filter(Boolean)
    .join(" ");
  const image = networkPicture(
    nodes.map((node) => ({
      lines: [node.label],
      title: `${node.label} ${node.description}`,
      isYours: node.yours,
      open: () => location.assign(address("gene", { name: node.name })),
    })),
    rows.map((link) => ({
      ...link,
      isBold: isOneGene && link.first.yours,
      title: `${link.first.label} and ${link.second.label}: ${link.confidence.toFixed(2)}`,
      open: () => showEvidence(link.first.name, link.second.name, summary),
    })),
    { highest: summary.highest, meaning: summary.measure },
    isOneGene ? ["your gene", "partners"] : ["your genes", "candidates"],
    `${extent} ${remark}`,
  );
  const marked = (gene: Gene & { yours: boolean }): Child =>
    gene.yours ? el("strong", {}, geneLink(gene)) : geneLink(gene);
  return [
    row(downloads(query, "")),
    el(
      "div",
      { className: "beside" },
      savable("Network", "Click a gene to open it, or a link for its evidence.", image, "graph"),
      rows.length === 0
        ? faint("No link passes these filters.")
        : table("Links", rows, [
            [
              "Genes",
              (link) => [
                marked(link.first),
                " – ",
                marked(link.second),
                isOneGene &&
                  link.first.yours &&
                  el("div", { className: "faint brief", title: link.second.description }, link.second.description),
              ],
            ],
            [summary.measure === "score" ? "Score" : "Probability", (link) => link.confidence.toFixed(2), "number"],
            [
              "Rests on",
              (link) =>
                Object.assign(
                  button(basisMeaning(link.basis), () => showEvidence(link.first.name, link.second.name, summary)),
                  { ariaLabel: `Why ${link.first.label} and ${link.second.label}`, title: link.channels.join(", ") },
                ),
            ],
          ]),
    ),
  ];
}

function groupsAndTies({ groups, ties }: Overview, { query, summary, remark }: Context): Child {
  const target = (i: number): string => address("list", { ...query, group: String(i + 1) });
  const total = groups.reduce((sum, group) => sum + group.genes.length, 0);
  const image = networkPicture(
    groups.map(({ genes, isLinked }, i) => ({
      lines: [
        `Group ${i + 1}: ${genes.length} genes`,
        isLinked ? labelsOf(genes.slice(0, 3)).join(" ") : "in no linked group",
      ],
      title: labelsOf(genes).join(", "),
      isYours: isLinked,
      open: () => location.assign(target(i)),
    })),
    ties.map((tie) => ({ ...tie, title: tie.confidence.toPrecision(2) })),
    { highest: Math.max(0.01, ...ties.map((tie) => tie.confidence)), meaning: `mean ${summary.measure}` },
    ["linked genes", "the rest"],
    `All ${count(total)} genes, in ${groups.length} groups, each with its three closest. ${remark}`,
  );
  return [
    row(downloadButton("Download groups", "groups.tsv", query), downloads(query, "all their ")),
    el(
      "div",
      { className: "beside" },
      savable("Overview", "The list is too long to draw gene by gene. Click a group to open it.", image, "graph"),
      table(
        "Groups",
        [...groups.entries()],
        [
          ["Group", ([i]) => el("a", { href: target(i) }, `Group\u00a0${i + 1}`)],
          ["Genes", ([, group]) => count(group.genes.length), "number"],
          ["Best connected", ([, group]) => few(labelsOf(group.genes), 6)],
        ],
      ),
    ),
  ];
}

/** `subject` is a gene's `name`, or a list of `genes` and perhaps one `group` of it. */
export async function networkSection(subject: Query, summary: Summary): Promise<HTMLElement> {
  const shown = el("div", { ariaLive: "polite" });
  let added = currentAddress().query.get("added") ?? (subject.name ? "20" : "10");
  let latest = 0;
  const refresh = async (): Promise<void> => {
    const turn = ++latest;
    const context = { query: { ...subject, ...state(), added }, summary, remark: describeFilter(state(), summary) };
    const content = await ask<Subnetwork | Overview>("network", context.query).then(
      (answer) => {
        more.hidden = "groups" in answer || "group" in subject;
        return "groups" in answer ? groupsAndTies(answer, context) : genesAndLinks(answer, context);
      },
      (error) => failure(error, refresh),
    );
    if (turn === latest) fill(shown, content);
  };
  const { controls, state } = filters(summary, refresh);
  const sizes = (subject.name ? ["10", "20", "50", "100", "all"] : ["0", "10", "20", "50"]).map(
    (size): [string, string] => [size === "all" ? "250000" : size, size],
  );
  const more = select(subject.name ? "Partners" : "Candidates added", sizes, added, (size) => {
    added = size;
    remember({ added });
    refresh();
  });
  controls.querySelector("div")?.prepend(more);
  await refresh();
  const title = subject.name ? "Neighbourhood" : subject.group ? `Group ${subject.group}` : "Sub-network";
  return el("section", {}, el("h2", {}, title), controls, shown);
}
