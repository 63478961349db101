#!/usr/bin/env python3
"""Prints the accuracy tables of docs/benchmarks.md. Every network is built with the held-out genes hidden."""

import argparse
import csv
import gzip
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from common import PROJECTS, Arguments, data_folder, genelace, held_out_file, print_table, read_sets, run

Figures = dict[str, float]
MIN_SCORE = 0.916
NETWORK_FIGURES = {
    "GO 2005, average precision": "go2005.average_precision",
    "GO 2005, precision": "go2005.precision",
    "GO 2012, average precision": "go2012.average_precision",
    "KEGG, average precision": "kegg.average_precision",
    "CYC2008, average precision": "cyc2008.average_precision",
    "MIPS level 1, precision": "mips_level1.precision",
    "Genes covered": "genes_covered",
    "Essentiality correlation": "essentiality_spearman",
    "Calibration gap": "go2005.calibration_gap",
}


def score(kind: str, file: Path) -> Figures:
    lines = run([sys.executable, data_folder().parent / "judge/score", kind, file, "--held-out"]).splitlines()
    return {
        name: float(value) if "." in value or value == "nan" else int(value) for name, value in map(str.split, lines)
    }


def build(work: Path, project: str, *options: str, edit: Callable[[str], str] = str) -> Path:
    (work / "project.toml").write_text(edit((PROJECTS / f"{project}.toml").read_text()))
    genelace("build", work / "project.toml", "--hold-out", held_out_file(), "-o", work / "result", *options)
    return work / "result/network.tsv"


def networks(work: Path) -> None:
    published = data_folder() / "yeast/published"
    columns = {
        "YeastNet v2": score("network", published / "yeastnet_v2.csv.gz"),
        "YeastNet v3": score("network", published / "yeastnet_v3.tsv.gz"),
        "Weighted sum, expression and interactions": score(
            "network",
            build(
                work,
                "yeast2007",
                "--method",
                "weighted-sum",
                edit=lambda text: text[: text.index('[[evidence]]\nname = "bait_prey"')],
            ),
        ),
        "Naive Bayes": score("network", build(work, "yeast2007", "--method", "naive-bayes")),
        "Weighted sum": score("network", build(work, "yeast2007", "--method", "weighted-sum")),
        "Learned": score("network", build(work, "yeast2007")),
        "Learned, recent": score("network", build(work, "yeast_recent")),
    }
    rows = ([label, *(column.get(key, "") for column in columns.values())] for label, key in NETWORK_FIGURES.items())
    print_table(["", *columns], rows)


def parts(work: Path) -> None:
    keys = ["go2005.average_precision", "kegg.average_precision", "cyc2008.average_precision", "genes_covered"]

    def row(label: str, network: Path) -> list[str | float]:
        figures = score("network", network)
        return [label, *(figures[key] for key in keys)]

    added = {
        "Evidence of the pair alone": "neighbourhood annotations related-terms complexes",
        "and its neighbourhood": "annotations related-terms complexes",
        "and the neighbours' annotations": "related-terms complexes",
        "and related terms as a target": "complexes",
    }
    rows = [row(label, build(work, "yeast2007", "--without", *off.split())) for label, off in added.items()]
    rows.append(row("and complexes as a target (the default)", build(work, "yeast2007")))
    rows.append(row("The default with `--without annotations`", build(work, "yeast2007", "--without", "annotations")))
    rows.append(
        row(
            "No reference at all",
            build(work, "yeast2007", edit=lambda text: re.sub(r"\[reference\]\n(.+\n)*", "", text)),
        )
    )
    print_table(["Model", "GO 2005", "KEGG", "CYC2008", "Genes covered"], rows)


def trio(work: Path) -> None:
    def row(standard: str) -> list[str | float]:
        methods = ("weighted-sum", "learned")
        figures = [score("trio", build(work, f"trio_{standard}", "--method", method)) for method in methods]
        return [standard, *(figure[f"{standard}.average_precision"] for figure in figures)]

    print_table(["Standard", "Weighted sum", "Learned"], map(row, ("complexes", "kegg", "go")))


def functions(work: Path) -> None:
    genelace("build", PROJECTS / "yeast2007.toml", "-o", work / "result")
    genelace("annotate", work / "result", "-o", work / "functions.tsv")
    figures = score("functions", work / "functions.tsv")
    header = ["Genes", "Right first", "Right among ten", "First guesses of 0.2 or more", "Stated", "Right"]
    print_table(header, [list(figures.values())])


def ranking(work: Path) -> None:
    """Each term's training genes are the seeds, and its held-out genes are what `rank` should find."""
    build(work, "yeast2007")
    hidden = set(held_out_file().read_text().split())
    terms = read_sets(data_folder() / "yeast/standards/go2005.gmt").values()
    judged = hidden & set().union(*terms)

    def precision(genes: set[str], method: str) -> float:
        rows = genelace("rank", work / "result", "--seeds", ",".join(genes - hidden), "--method", method)
        ranks = [rank for rank, gene in enumerate((r[0] for r in rows if r[0] in judged), 1) if gene in genes]
        return sum(found / rank for found, rank in enumerate(ranks, 1)) / len(genes & hidden)

    large = [genes for genes in terms if min(len(genes & hidden), len(genes - hidden)) >= 10]
    methods = "sum", "diffusion", "learned"
    means = [statistics.fmean(precision(genes, method) for genes in large) for method in methods]
    print_table(["Terms", "`sum`", "`diffusion`", "`learned`"], [[len(large), *means]])


def calibration(work: Path) -> None:
    """Held-out links by the degree, in experimental links, of their more poorly connected gene."""
    network = build(work, "yeast2007")
    degree: dict[str, float] = defaultdict(float)
    for line in network.with_name("experiment_links.tsv").read_text().splitlines()[1:]:
        for gene in line.split()[:2]:
            degree[gene] += float(line.split()[2])
    median = statistics.median(degree.values())
    header, *lines = network.read_text().splitlines(keepends=True)
    rows = []
    for label, poor in ("A gene below the median degree", True), ("Both above it", False):
        part = [line for line in lines if (min(degree[gene] for gene in line.split()[:2]) < median) == poor]
        (work / "part.tsv").write_text("".join([header, *part]))
        bands = {band[1]: band for band in evaluate(work / "part.tsv", "go2005", "--table", "calibration")}
        shown = (bands.get(f"0.{tenth}") for tenth in (1, 3, 5, 7))
        rows.append([label, *(f"{float(b[3]):.2f}, {float(b[4]):.2f} ({b[2]})" if b else "" for b in shown)])
    print_table(["Links", "0.1 to 0.2", "0.3 to 0.4", "0.5 to 0.6", "0.7 to 0.8"], rows)


def evaluate(network: Path, standard: str, *options: str) -> list[list[str]]:
    yeast = data_folder() / "yeast"
    return genelace(
        "evaluate",
        network,
        "--standard",
        yeast / f"standards/{standard}.gmt",
        "--genes",
        held_out_file(),
        "--names",
        yeast / "genes/SGD_features.tab.gz",
        *options,
    )


def summary(network: Path, standard: str) -> Figures:
    # The network's own count of genes comes first, and is the one wanted.
    return {measure: float(value) for _, measure, value, *_ in reversed(evaluate(network, standard))}


def write_channels(work: Path) -> dict[str, Path]:
    """Each channel's links above the paper's cut, as an edge list."""
    unlimited = "\n[network]\nlinks_per_gene = 100000\nmin_score = 0\n"
    network = build(work, "yeast_recent", "--method", "weighted-sum", edit=lambda text: text + unlimited)
    with network.open() as file:
        header, *links = csv.reader(file, delimiter="\t")
    for column, channel in enumerate(header[4:], start=4):
        kept = (link for link in links if link[column] and float(link[column]) >= MIN_SCORE)
        (work / channel).write_text("".join(f"{link[0]}\t{link[1]}\t{link[column]}\n" for link in kept))
    return {channel: work / channel for channel in header[4:]}


def pairs_in(path: Path) -> set[frozenset[str]]:
    text = gzip.decompress(path.read_bytes()).decode() if path.suffix == ".gz" else path.read_text()
    return {frozenset(line.split()[:2]) for line in text.splitlines()}


def channels(work: Path) -> None:
    ours = write_channels(work)

    def channel_row(name: str) -> list[str | float]:
        figures = summary(ours[name], "go2005")
        return [name, int(figures["links"]), int(figures["genes"]), figures["precision"], figures["average_precision"]]

    print_table(["Channel", "Links", "Genes", "Precision", "Average precision"], map(channel_row, ours))

    def peer_row(channel: str, peer: str, file: str, standard: str) -> list[str | float]:
        theirs = data_folder() / "yeast/published" / file
        pairs = [pairs_in(path) for path in (ours[channel], theirs)]
        figures = [
            summary(path, name)["average_precision"]
            for name in ("go2005", standard)
            for path in (ours[channel], theirs)
        ]
        return [channel, peer, len(pairs[1]), len(pairs[0] & pairs[1]), *figures[:2], standard, *figures[2:]]

    peers = [
        ("phylogenetic_profiles", "STRING v9 co-occurrence", "string_v9_cooccurence.tsv", "kegg"),
        ("fusions", "STRING v9 fusion", "string_v9_fusion.tsv", "kegg"),
        ("gene_neighbours", "STRING v9 neighbourhood", "string_v9_neighborhood.tsv.gz", "kegg"),
        ("purifications", "Hart 2007", "hart2007_scores.tsv.gz", "cyc2008"),
    ]
    header = ["Ours", "Theirs", "Their links", "In both", "GO 2005, ours", "Theirs", "Other standard", "Ours", "Theirs"]
    print_table(header, (peer_row(*peer) for peer in peers))


def precision_at(network: Path, true_positives: tuple[int, ...]) -> list[str | float]:
    """The MAGIC paper's Figure 2: the share of right pairs by the time that so many are found."""
    yeast = data_folder() / "yeast"
    rule: Arguments = [
        "--ontology",
        yeast / "go/2003/go.obo.gz",
        "--annotations",
        yeast / "go/2003/sgd.gaf.gz",
        "--depth",
        3,
    ]
    genes: Arguments = ["--genes", held_out_file(), "--names", yeast / "genes/SGD_features.tab.gz"]
    curve = genelace("evaluate", network, *rule, *genes, "--table", "curve", "--step", 10)
    points = [(int(row[1]) * float(row[3]), float(row[3])) for row in curve]
    return [next((precision for found, precision in points if found >= count), "") for count in true_positives]


def magic(work: Path) -> None:
    counts = (100, 1000, 5000)
    head, *entries = (PROJECTS / "magic2003.toml").read_text().split("[[evidence]]")

    def network(chosen: list[str], method: str = "magic", settings: str = "") -> Path:
        text = "[[evidence]]".join([head + settings, *chosen])
        return build(work, "magic2003", "--method", method, edit=lambda _: text)

    def row(label: str, file: Path) -> list[str | float]:
        return [label, f"{score('network', file)['go2005.average_precision']:.4f}", *precision_at(file, counts)]

    rows = [row("MAGIC", network(entries))]
    rows.append(row("MAGIC without expression", network(entries[1:])))
    rows.append(row("MAGIC with expression only", network(entries[:1])))
    every_pair = network(entries[:1], settings="[network]\nlinks_per_gene = 10000\nbest_links = 10000\n")
    evidence = [line.split("\t") for line in every_pair.with_name("evidence.tsv").read_text().splitlines()]
    for name in "k-means", "som", "hierarchical":
        (work / name).write_text("".join(f"{e[0]}\t{e[1]}\t{e[4]}\n" for e in evidence if e[3].endswith(name)))
        rows.append(row(f"{name} alone", work / name))
    rows += [row(entry.split('"')[1] + " alone", network([entry])) for entry in entries[1:]]
    rows.append(row("Weighted sum of the same files", network(entries, "weighted-sum")))
    print_table(["Method", "GO 2005, average precision", *(f"Right at {count:,} true pairs" for count in counts)], rows)


def electronic(work: Path) -> None:
    """What a newly sequenced organism has: the 2012 annotations that nobody curated."""
    keys = ["go2012.average_precision", "kegg.average_precision", "cyc2008.average_precision", "genes_covered"]

    def row(label: str, codes: str) -> list[str | float]:
        def edit(text: str) -> str:
            return re.sub("evidence_codes = .*", codes, text.replace("/go/2005/", "/go/2012/"))

        figures = score("network", build(work, "yeast2007", edit=edit))
        return [label, *(figures[key] for key in keys)]

    rows = row("Curated", ""), row("IEA alone", 'evidence_codes = ["IEA"]')
    print_table(["Trained on", "GO 2012", "KEGG", "CYC2008", "Genes covered"], rows)


def main() -> None:
    tables = {
        table.__name__: table
        for table in (networks, parts, calibration, trio, functions, ranking, channels, magic, electronic)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tables, nargs="+", default=list(tables))
    with tempfile.TemporaryDirectory() as work:
        for name in parser.parse_args().only:
            tables[name](Path(work))


if __name__ == "__main__":
    main()
