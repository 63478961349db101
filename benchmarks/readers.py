#!/usr/bin/env python3
"""Times `genelace check` on a made-up file of each format, at a usual size and at ten times that."""

import gzip
import random
import struct
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from common import GENELACE, measure, print_table

GENES = 20_000
Lines = Iterator[str]
generator = random.Random(1)
VALUES = [f"{generator.gauss(0, 1):.3f}" for _ in range(9973)]


def pairs(count: int) -> Iterator[tuple[int, int]]:
    return ((generator.randrange(GENES), generator.randrange(GENES)) for _ in range(count))


def biogrid(count: int) -> Lines:
    titles = ["Entrez Gene", "Systematic Name", "Official Symbol", "Organism ID"]
    yield "\t".join(
        ["#ID", *(f"{title} Interactor {side}" for title in titles for side in "AB")]
        + ["Experimental System", "Experimental System Type", "Publication Source", "Throughput"]
        + [f"other {i}" for i in range(24)]
    )
    for a, b in pairs(count):
        yield f"1\t{a}\t{b}\tG{a}\tG{b}\t-\t-\t7\t7\tPCA\tphysical\tPUBMED:{a % 999}\tHigh Throughput" + "\tfiller" * 24


def mitab(count: int) -> Lines:
    for a, b in pairs(count):
        names = f"uniprotkb:P{a}\tuniprotkb:P{b}\tx:G{a}\tx:G{b}\t-\t-"
        yield names + f'\tpsi-mi:"MI:0018"(two hybrid)\t-\tpubmed:{a % 999}\ttaxid:7(y)\ttaxid:7(y)\t-\t-\t-\t-'


def rows(header: str, row: str) -> Callable[[int], Lines]:
    def lines(count: int) -> Lines:
        yield header
        yield from (row.format(a=a, b=b, n=a % 999 + 1) for a, b in pairs(count))

    return lines


def matrix(preamble: str, start: str, whole: bool = False) -> Callable[[int], Lines]:
    def lines(columns: int) -> Lines:
        cells = [str(int(2 ** (6 + 2 * float(value)))) for value in VALUES] if whole else VALUES
        yield preamble + "".join(f"\tGSM{i}" for i in range(columns))
        yield from ("\t".join([start.format(gene), *generator.choices(cells, k=columns)]) for gene in range(GENES))

    return lines


def gff(count: int) -> Lines:
    for gene in range(count):
        yield f"c\t.\tgene\t1\t9\t.\t+\t.\tID=G{gene}\nc\t.\tmRNA\t1\t9\t.\t+\t.\tID=t{gene};Parent=G{gene}"
        yield from [f"c\t.\tCDS\t1\t9\t.\t+\t0\tID=c{gene};Parent=t{gene};protein_id=p{gene}"] * 5


def gene_info(count: int) -> Lines:
    yield "#tax_id\tGeneID\tSymbol\tLocusTag\tSynonyms\tdbXrefs\tc\tm\td\ttype_of_gene"
    yield from (f"7\t{gene}\tG{gene}\t-\tA{gene}|B{gene}\t-\t-\t-\t-\tprotein-coding" for gene in range(count))


def write(path: Path, lines: Callable[[int], Lines] | None, size: int) -> None:
    if lines is None:
        genes = int((2 * size) ** 0.5)
        names = b"".join(f"G{gene}\0".encode("utf-16-be") for gene in range(genes))
        path.write_bytes(struct.pack("<I", genes) + names + struct.pack("<f", 0.5) * (genes * (genes - 1) // 2))
        return
    text = "".join(line + "\n" for line in lines(size)).encode()
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("table.txt", text)
    else:
        path.write_bytes(gzip.compress(text, 1) if path.suffix == ".gz" else text)


def evidence(kind: str, more: str = "") -> str:
    return f'[genes]\nnames = "genes.txt"\n[[evidence]]\nkind = "{kind}"\npath = "FILE"\n{more}'


PAIRS = '[[evidence]]\nkind = "interactions"\npath = "pairs.txt"\n'
NAMES = '[genes]\nnames = "FILE"\n' + PAIRS
TERMS = '[genes]\nnames = "genes.txt"\n[reference]\nontology = "go.obo"\nannotations = "FILE"\n' + PAIRS
STRING = rows("protein1 protein2 fusion experimental database combined_score", "4932.G{a} 4932.G{b} 0 {n} 0 {n}")
SAINT = rows("Bait\tPrey\tPreyGene\tSaintScore", "G{a}\tP{b}\tG{b}\t0.{n}")
SERIES = matrix("!Series_title\tx\nID_REF", "p{}")
EGGNOG = rows("#query\tseed\teggNOG_OGs\tGOs", "G{a}\tx\tC{b}@1|root\tGO:0,GO:1000,GO:{n}")
INTERPRO = rows("", "G{a}\t" + "a" * 32 + "\t99\tPfam\tP\td\t1\t9\t0\tT\tday\tIPR{b}\td\tGO:{n}")
GAF = rows("!gaf-version: 2.2", "DB\tG{a}\tG{a}\t\tGO:{n}\tx\tIDA\t\tP\t\t\tgene\ttaxon:7\t1\tDB")
FORMATS: list[tuple[str, str, Callable[[int], Lines] | None, int, str, str]] = [
    ("BioGRID tab3, zipped", "a.zip", biogrid, 2_000_000, "rows", evidence("interactions")),
    ("PSI-MITAB", "a.txt", mitab, 2_000_000, "rows", evidence("interactions")),
    ("STRING, gzipped", "a.gz", STRING, 2_000_000, "rows", evidence("scores")),
    ("SIF", "a.sif", rows("", "G{a}\tpp\tG{b}"), 2_000_000, "rows", evidence("interactions")),
    ("SAINT", "a.txt", SAINT, 2_000_000, "rows", evidence("purifications")),
    ("DAT", "a.dat", rows("", "G{a}\tG{b}\t0.{n}"), 2_000_000, "rows", evidence("scores")),
    ("DAB", "a.dab", None, 20_000_000, "pairs", evidence("scores")),
    ("PCL", "a.pcl", matrix("ID\tNAME\tGWEIGHT", "G{}\tx\t1"), 1000, "arrays", evidence("expression")),
    ("GEO series", "a.txt", SERIES, 1000, "arrays", evidence("expression", 'platform = "probes.txt"')),
    ("GEO DataSet", "a.soft", matrix("^DATASET\nID_REF\tIDENTIFIER", "p\tG{}"), 1000, "arrays", evidence("expression")),
    ("Counts", "a.tsv", matrix("gene", "G{}", whole=True), 1000, "samples", evidence("expression")),
    ("gene_info", "a.txt", gene_info, 200_000, "genes", NAMES),
    ("GFF3", "a.gff3", gff, 200_000, "genes", NAMES),
    ("GAF", "a.gaf", GAF, 1_000_000, "rows", TERMS),
    ("eggNOG-mapper", "a.txt", EGGNOG, 200_000, "rows", TERMS),
    ("InterProScan", "a.tsv", INTERPRO, 1_000_000, "rows", TERMS),
]


def timing_rows(work: Path) -> Iterator[list[str]]:
    (work / "genes.txt").write_text("".join(f"G{gene}\n" for gene in range(GENES)))
    (work / "probes.txt").write_text("".join(f"p{gene}\tG{gene}\n" for gene in range(GENES)))
    (work / "pairs.txt").write_text("G1\tG2\nG2\tG3\n")
    parents = {0: "", 1000: "is_a: GO:0\n"} | {term: "is_a: GO:1000\n" for term in range(1, 1000)}
    (work / "go.obo").write_text(
        "".join(f"[Term]\nid: GO:{term}\nnamespace: biological_process\n{parent}" for term, parent in parents.items())
    )
    for name, file, lines, size, unit, project in FORMATS:
        (work / "genelace.toml").write_text(project.replace("FILE", file))
        results = []
        for share in 10, 1:
            write(work / file, lines, size // share)
            results.append(min(measure([GENELACE, "check", work, "--threads", 1]) for _ in range(2)))
        (small, _), (large, _) = results
        yield [name, f"{size:,} {unit}", f"{large:.2f} s", f"{large / small:.1f}"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Format", "Size", "Time", "Over a tenth the size"], timing_rows(Path(folder)))
