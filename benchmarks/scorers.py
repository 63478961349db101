#!/usr/bin/env python3
"""Times a build from each kind of evidence alone, on simulated input of a usual size and of ten times that."""

import argparse
import random
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from common import GENELACE, genelace, measure, print_table, read_sets

GENES = 6000
HEADER = '[genes]\nnames = "../organism/genes.tsv"\n[reference]\nsets = "../organism/reference.gmt"\n[[evidence]]\n'


class Inputs:
    """Each writer fills a folder with `size` units of one kind of evidence, and returns its project entry."""

    def __init__(self, organism: Path) -> None:
        self.random = random.Random(1)
        self.processes = [sorted(genes) for genes in read_sets(organism / "truth.gmt").values()]
        self.genes = sorted({gene for process in self.processes for gene in process})

    def group(self, size: int) -> list[str]:
        """Genes of which about half share a process."""
        process = self.random.choice(self.processes)
        return [self.random.choice(process if self.random.random() < 0.5 else self.genes) for _ in range(size)]

    def table(self, folder: Path, kind: str, rows: Iterator[list[str]], file: str = "data.tsv") -> str:
        with (folder / file).open("w") as out:
            out.writelines("\t".join(row) + "\n" for row in rows)
        return f'kind = "{kind}"\npath = "{file}"\n'

    def genomes(self, folder: Path, size: int) -> str:
        """3,000 proteins each, a quarter of them hit; related genes are adjacent, and some are fused."""
        conserved = self.processes[: len(self.processes) // 3]
        with (folder / "hits.m8").open("w") as hits:
            for genome in range(size):
                rows = (f"chr\t.\tCDS\t{1000 * i + 1}\t{1000 * i + 900}\t.\t+\t0\tID=p{i}\n" for i in range(3000))
                (folder / f"g{genome}.gff").write_text("".join(rows))
                for process in self.random.sample(conserved, len(conserved) // 3):
                    start = self.random.randrange(2900)
                    for i, gene in enumerate(process):
                        protein, residue, bits = start + i - (i == 1), 400 * (i == 1), self.random.randrange(50, 400)
                        hits.write(
                            f"{gene}\tg{genome}|p{protein}\t40\t300\t0\t0\t1\t300\t{residue + 1}\t{residue + 300}"
                            f"\t1e-{bits // 4}\t{bits}\n"
                        )
        return 'kind = "genomes"\npath = "."\nhits = "hits.m8"\n'

    def abstracts(self, folder: Path, size: int) -> str:
        """PubMed XML with 150 words and four gene names each."""
        words = [
            "".join(self.random.choices("abcdefghilmnoprstu", k=self.random.randrange(2, 11))) for _ in range(5000)
        ]
        texts = [" ".join(self.random.choices(words, k=150)) for _ in range(1000)]
        with (folder / "data.xml").open("w") as out:
            out.write("<MedlineCitationSet>\n")
            out.writelines(
                f"<MedlineCitation><PMID>{i}</PMID><AbstractText>{texts[i % 1000]} {', '.join(self.group(4))}"
                "</AbstractText></MedlineCitation>\n"
                for i in range(size)
            )
            out.write("</MedlineCitationSet>\n")
        return 'kind = "literature"\npath = "data.xml"\n'

    def gene_papers(self, folder: Path, size: int) -> str:
        return self.table(
            folder, "literature", ([gene, str(paper)] for paper in range(size // 4) for gene in self.group(4))
        )

    def interactions(self, folder: Path, size: int) -> str:
        return self.table(folder, "interactions", (self.group(2) for _ in range(size)))

    def shared_partners(self, folder: Path, size: int) -> str:
        return self.interactions(folder, size) + 'link = "shared-partners"\n'

    def structures(self, folder: Path, size: int) -> str:
        rows = ([*self.group(2), f"{self.random.random():.3g}"] for _ in range(size))
        return self.table(folder, "structure", rows) + 'direction = "lower"\n'

    def purifications(self, folder: Path, size: int) -> str:
        groups = (self.group(12) for _ in range(size))
        rows = ([bait, prey, str(run)] for run, (bait, *preys) in enumerate(groups) for prey in preys)
        return self.table(folder, "purifications", rows) + "purification = 3\n"

    def sets(self, folder: Path, size: int) -> str:
        return self.table(folder, "sets", ([f"s{i}", "na", *self.group(30)] for i in range(size)), "data.gmt")

    def profiles(self, folder: Path, size: int) -> str:
        cells = [f"{self.random.gauss(0, 1):.2f}" for _ in range(10_000)]
        shared = [self.random.choices(cells, k=size // 3) for _ in self.processes]
        rows = (
            [gene, *profile, *self.random.choices(cells, k=size - size // 3)]
            for process, profile in zip(self.processes, shared)
            for gene in process
        )
        return self.table(folder, "profiles", rows)

    def expression(self, folder: Path, size: int) -> str:
        return self.profiles(folder, size).replace("profiles", "expression")

    def orthologs(self, folder: Path, size: int) -> str:
        (folder / "map.tsv").write_text("".join(f"{gene}\tx{gene}\n" for gene in self.genes))
        rows = ([*(f"x{gene}" for gene in self.group(2)), f"{self.random.random():.3f}"] for _ in range(size))
        return self.table(folder, "orthologs", rows) + 'orthologs = "map.tsv"\n'


def compare(work: Path, write: Callable[[Path, int], str], unit: str, size: int) -> list[str]:
    costs = []
    for count in size, 10 * size:
        folder = work / "input"
        folder.mkdir()
        (folder / "genelace.toml").write_text(HEADER + write(folder, count))
        costs.append(
            measure([GENELACE, "build", folder, "--method", "weighted-sum", "--threads", 1, "-o", folder / "out"])
        )
        shutil.rmtree(folder)
    (small_time, small_memory), (time, memory) = costs
    return [
        write.__name__.replace("_", " "),
        f"{10 * size:,} {unit}",
        f"{time:.1f} s",
        f"{time / small_time:.1f}",
        f"{memory:.0f} MB",
        f"{memory / small_memory:.1f}",
    ]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        genelace("simulate", "-o", work / "organism", "--genes", GENES, "--datasets", 0)
        inputs = Inputs(work / "organism")
        jobs = [
            (inputs.genomes, "genomes", 100),
            (inputs.abstracts, "abstracts", 100_000),
            (inputs.gene_papers, "rows", 200_000),
            (inputs.interactions, "rows", 200_000),
            (inputs.shared_partners, "rows", 30_000),
            (inputs.structures, "rows", 200_000),
            (inputs.purifications, "purifications", 4000),
            (inputs.sets, "sets", 1000),
            (inputs.profiles, "columns", 300),
            (inputs.expression, "arrays", 300),
            (inputs.orthologs, "links", 200_000),
        ]
        header = ["Evidence", "Size", "Time", "Over a tenth the size", "Peak memory", "Over a tenth the size"]
        print_table(header, (compare(work, *job) for job in jobs))


if __name__ == "__main__":
    main()
