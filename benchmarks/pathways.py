#!/usr/bin/env python3
"""Prints the pathway tables of docs/benchmarks.md. The comparison of optima needs toulbar2."""

import csv
import gzip
import itertools
import json
import math
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from common import GENELACE, PROJECTS, data_folder, genelace, measure, print_table, run

Row = list[str | int | float]
SCALE = 1024
PATH_REWARD = round(SCALE * math.log(0.7 / 0.299))
TOULBAR_SECONDS = 60


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def infer(project: Path, result: Path, *options: str) -> Any:
    genelace("pathways", "infer", project, "-o", result, *options)
    return json.loads((result / "model.json").read_text())


def auc(scored: list[tuple[float, bool]]) -> float:
    positives = [score for score, label in scored if label]
    negatives = [score for score, label in scored if not label]
    return sum((p > n) + (p == n) / 2 for p in positives for n in negatives) / len(positives) / len(negatives)


def model_rows(work: Path) -> Iterator[Row]:
    for name, method in (
        ("pathways", "exact"),
        ("pathways", "max-product"),
        ("patkar2018", "exact"),
        ("galactose", "exact"),
    ):
        model = infer(PROJECTS / f"{name}.toml", work / f"{name}-{method}", "--method", method)
        keys = "paths effects_with_paths effects_explained edges_on_paths determined ambiguous conflicting"
        score, bound = model["optimum"]["score"], model["optimum"]["upper_bound"]
        yield [
            name,
            method,
            *(model["counts"][key] for key in keys.split()),
            f"{score:.1f}",
            f"{1 - score / bound:.1%}",
        ]


def halving_rows(work: Path) -> Iterator[Row]:
    result = work / "pathways-exact"
    every_gene = work / "every_gene.txt"
    every_gene.write_text("".join(row["gene"] + "\n" for row in rows_of(result / "genes.tsv")))
    choices: dict[str, list[str]] = {"Not essential": [], "Any": ["--candidates", str(every_gene)]}
    for name, options in choices.items():
        rows = genelace("pathways", "simulate", result, "--experiments", 6500, "--repeats", 100, *options)
        curves = [[float(cell) for cell in column] for column in zip(*rows)][1:]
        for edges, end in ("All open", 0.0), ("Within reach", curves[0][-1]):
            half = (curves[0][0] + end) / 2
            counts = (next((i for i, left in enumerate(curve) if left <= half), "never") for curve in curves)
            yield [name, f"{edges}: {curves[0][0] - end:.0f}", *counts]


def patkar_rows(work: Path) -> Iterator[Row]:
    """Their labels are per factor, so known signs are hidden a fifth of the factors at a time."""
    folder = data_folder() / "pathways/patkar2018"
    truth = {(r["X1"], r["X2"]): r["sign"] == "0" for r in rows_of(folder / "yeast_pdi.txt") if r["sign"] != "NA"}
    factors = sorted({factor for factor, _ in truth})

    def scored(result: Path, wanted: list[str]) -> list[tuple[float, bool]]:
        edges = [r for r in rows_of(result / "edges.tsv") if r["type"] == "pd" and r["source"] in wanted]
        return [(float(r["p_activates"]), truth[key]) for r in edges if (key := (r["source"], r["target"])) in truth]

    def summary(name: str, calls: list[tuple[float, bool]]) -> Row:
        right = sum((p > 0.5) == label for p, label in calls)
        return [name, len(calls), auc(calls), right / len(calls), sum(label for _, label in calls) / len(calls)]

    yield summary("No known signs", scored(work / "patkar2018-exact", factors))
    calls = []
    for fold in range(5):
        hidden = factors[fold::5]
        known = "".join(f"{a}\t{b}\t{1 if sign else -1}\n" for (a, b), sign in truth.items() if a not in hidden)
        (work / "known.tsv").write_text(known)
        (work / "fold.toml").write_text((PROJECTS / "patkar2018.toml").read_text() + '[[known]]\npath = "known.tsv"\n')
        infer(work / "fold.toml", work / "fold")
        calls += scored(work / "fold", hidden)
    yield summary("The other factors' signs known", calls)
    theirs = [
        (1 - float(r["pred"]), float(r["label"]) == 0) for r in rows_of(folder / "output.txt") if r["type"] == "pdi"
    ]
    yield summary("Their own output, on the edges that it lists", theirs)


def write_wcsp(result: Path, path: Path) -> int:
    """The same problem as costs, worked out from paths.tsv alone. Returns the score that has cost 0."""
    edges = {row["edge"]: row for row in rows_of(result / "edges.tsv")}
    variables: dict[tuple[str, str], int] = defaultdict(lambda: len(variables))
    effects = defaultdict(list)
    for row in rows_of(result / "paths.tsv"):
        effects[row["deleted"], row["gene"]].append(row)
    functions: list[tuple[list[int], int, list[tuple[int, ...]]]] = []
    total = 0
    forbidden = 10**9
    for paths in effects.values():
        actives = []
        for row in paths:
            actives.append(active := variables["active", str(len(variables))])
            numbers, gene = row["edges"].split(), row["deleted"]
            wrong = [s for s in itertools.product((0, 1), repeat=len(numbers)) if sum(s) % 2 != (row["change"] == "up")]
            functions.append(([active, *(variables["sign", n] for n in numbers)], forbidden, [(1, *s) for s in wrong]))
            functions.append(([active], PATH_REWARD, [(0,)]))
            for number in numbers:
                forward = edges[number]["source"] == gene
                gene = edges[number]["target" if forward else "source"]
                if edges[number]["type"] == "pp":
                    functions.append(([active, variables["direction", number]], forbidden, [(1, int(forward))]))
        reward = round(SCALE * min(float(paths[0]["log_ratio"]), math.log(299)))
        functions.append((actives, reward, [(0,) * len(actives)]))
        total += reward + PATH_REWARD * len(paths)
    lines: list[tuple[object, ...]] = [
        ("pathways", len(variables), 2, len(functions), forbidden),
        (2,) * len(variables),
    ]
    for scope, cost, tuples in functions:
        lines += [(len(scope), *scope, 0, len(tuples)), *((*states, cost) for states in tuples)]
    path.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines))
    return total


def toulbar_rows(work: Path) -> Iterator[Row]:
    """On random subsets of the benchmark's deletions. Our time includes reading, path finding and probabilities."""
    with gzip.open(data_folder() / "pathways/knockouts/kemmeren2014.tsv.gz", "rt") as file:
        header, *lines = file
    deleted = sorted({line.split()[0] for line in lines})
    entries = (PROJECTS / "pathways.toml").read_text().partition("[[binding]]")[2].partition("[[deletions]]")[0]
    (work / "subset.toml").write_text(f'[[binding]]{entries}[[deletions]]\npath = "subset.tsv"\n')
    for count in 10, 25, 50, 100, 200, 400, len(deleted):
        chosen = set(random.Random(count).sample(deleted, count))
        (work / "subset.tsv").write_text(header + "".join(line for line in lines if line.split()[0] in chosen))
        options: list[str | Path | int] = ["-o", work / "subset", "--permutations", 0, "--threads", 1]
        ours = measure([GENELACE, "pathways", "infer", work / "subset.toml", *options])[0]
        model = json.loads((work / "subset/model.json").read_text())
        total = write_wcsp(work / "subset", work / "subset.wcsp")
        start = time.perf_counter()
        command = ["toulbar2", str(work / "subset.wcsp"), f"-timer={TOULBAR_SECONDS}", "-p=16", "-O=-3"]
        printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        theirs = f"{time.perf_counter() - start:.2f} s" if "Optimum:" in printed else "unfinished"
        best = total - min(map(int, re.findall(r"(?:Optimum|New solution): (\d+)", printed)), default=total)
        score = model["optimum"]["score"]
        yield [count, model["counts"]["paths"], f"{score:.2f}", f"{best / SCALE:.2f}", f"{ours:.2f} s", theirs]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        counts = ["Paths", "Effects", "Explained", "Edges", "Determined", "Ambiguous", "Conflicting"]
        print_table(["Project", "Method", *counts, "Log score", "Under the bound"], model_rows(work))
        print(run([sys.executable, data_folder().parent / "judge/score", "signs", work / "pathways-exact/edges.tsv"]))
        print_table(["Candidates", "Edges", "Information", "Hubs", "Chance", "Most edges"], halving_rows(work))
        print_table(["Calls", "Edges", "AUC", "Right", "Always activates"], patkar_rows(work))
        print_table(["Deletions", "Paths", "Our score", "toulbar2's", "Our time", "toulbar2's"], toulbar_rows(work))


if __name__ == "__main__":
    main()
