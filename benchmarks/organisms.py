#!/usr/bin/env python3
"""Prints the human and Bacillus tables of docs/benchmarks.md."""

import tempfile
from pathlib import Path

from common import PROJECTS, data_folder, genelace, human_scores, print_table

STANDARDS = {"go_experimental": "GO by direct experiment", "reactome": "Reactome", "corum": "CORUM"}


def human_row(label: str, network: Path) -> list[str]:
    figures = human_scores("network", network)
    return [label, *(f"{figures[f'{name}.250k']:.3f} / {figures[f'{name}.1m']:.3f}" for name in STANDARDS)]


def human(work: Path) -> None:
    data = data_folder() / "human"
    held_out = data / "genes/held_out.txt"
    rows = [
        human_row("STRING 11.5", data / "published/string_v11.5.tsv.gz"),
        human_row("HumanNet v2", data / "published/humannet_v2.tsv.gz"),
    ]
    for project in "human", "human_experiments", "human_expression":
        genelace("build", PROJECTS / f"{project}.toml", "--hold-out", held_out, "-o", work / "result")
        rows.append(human_row(f"`{project}.toml`", work / "result/network.tsv"))
    print_table(["Network", *STANDARDS.values()], rows)


def bacillus(work: Path) -> None:
    data = data_folder() / "bacillus"
    whole = (PROJECTS / "bacillus.toml").read_text()

    def row(label: str, text: str) -> list[str | float]:
        (work / "project.toml").write_text(text)
        genelace("build", work / "project.toml", "--hold-out", data / "held_out.txt", "-o", work / "result")
        summary = genelace(
            "evaluate", work / "result", "--standard", data / "subtiwiki.gmt", "--genes", data / "held_out.txt"
        )
        return [label, next(float(row[2]) for row in summary if row[1] == "average_precision")]

    def until(name: str) -> str:
        return whole[: whole.index(f'[[evidence]]\nname = "{name}"')]

    steps = {
        "Expression": until("fitness"),
        "and fitness": until("operons"),
        "and operons": until("families"),
        "and protein families (`bacillus.toml`)": whole,
    }
    print_table(["Evidence", "SubtiWiki"], (row(*step) for step in steps.items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        human(Path(folder))
        bacillus(Path(folder))
