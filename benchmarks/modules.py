#!/usr/bin/env python3
"""Compares the modules of one matrix with WGCNA's, on one thread. It needs R and WGCNA."""

import os
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import GENELACE, Arguments, data_folder, human_scores, measure, print_table

MATRICES = "expression/cptac_colon_rnaseq.cct.gz", "proteomes/cptac_endometrial_proteome.cct.gz"
WGCNA = """
suppressMessages(library(WGCNA))
given <- commandArgs(TRUE)
table <- read.delim(given[1], check.names = FALSE)
levels <- t(as.matrix(table[, -1]))
colnames(levels) <- table[, 1]
levels <- levels[, goodGenes(levels, verbose = 0)]
found <- blockwiseModules(levels, power = 12, networkType = "signed", maxBlockSize = ncol(levels), minModuleSize = 10,
                          deepSplit = as.numeric(given[3]), mergeCutHeight = as.numeric(given[4]), numericLabels = TRUE)
kept <- found$colors > 0
write.table(cbind(colnames(levels)[kept], found$colors[kept]), given[2], quote = FALSE, sep = "\\t",
            row.names = FALSE, col.names = FALSE)
"""


def rows_of(matrix: Path, work: Path) -> Iterator[list[str | float]]:
    modules = work / "modules.tsv"

    def row(method: str, *commands: Arguments) -> list[str | float]:
        costs = [measure(command, os.environ | {"OPENBLAS_NUM_THREADS": "1"}) for command in commands]
        scores = human_scores("modules", modules, "--matrix", matrix)
        spent = [f"{sum(s for s, _ in costs):.1f} s", f"{max(mb for _, mb in costs):,.0f} MB"] if costs else ["", ""]
        return [matrix.name.split(".")[0], method, scores["corum"], scores["reactome"], *spent]

    names = data_folder() / "human/genes/Homo_sapiens.gene_info.gz"
    (work / "p.toml").write_text(f'[genes]\nnames = "{names}"\n[[evidence]]\nkind = "expression"\npath = "{matrix}"\n')
    yield row(
        "genelace",
        [GENELACE, "build", work / "p.toml", "-o", work / "result", "--threads", 1],
        [GENELACE, "modules", work / "result", "-o", modules, "--threads", 1],
    )
    genes, numbers = zip(*(line.split("\t")[:2] for line in modules.read_text().splitlines()[1:]))
    shuffled = random.Random(1).sample(genes, len(genes))
    modules.write_text("".join(f"{gene}\t{number}\n" for gene, number in zip(shuffled, numbers)))
    yield row("The same sizes, shuffled")
    (work / "wgcna.R").write_text(WGCNA)
    yield row("WGCNA", ["Rscript", work / "wgcna.R", matrix, modules, 2, "0.15"])
    yield row("WGCNA, fine", ["Rscript", work / "wgcna.R", matrix, modules, 4, "0.1"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        rows = (row for name in MATRICES for row in rows_of(data_folder() / "human" / name, Path(folder)))
        print_table(["Matrix", "Method", "CORUM", "Reactome", "Time", "Memory"], rows)
