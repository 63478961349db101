#!/usr/bin/env python3
"""Times whole genelace processes beside a NumPy baseline, in one run, at one and two threads."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import GENELACE, PROJECTS, Arguments, data_folder, measure, print_table, run

THREADS = (1, 2)
SEEDS = "NOP1,NOP56,NOP58,UTP4,UTP9,RRP9,MPP10,IMP3"
# Genes, columns, and the share of cells that are missing.
SHAPES = (
    (6000, 10, 0.0),
    (30000, 10, 0.02),
    (30000, 100, 0.0),
    (10000, 300, 0.3),
    (2000, 2000, 0.05),
    (12000, 2000, 0.0),
)


def baseline(matrices: list[Path]) -> Arguments:
    return [sys.executable, data_folder().parent / "judge/numpy_correlate", *matrices]


def environment(threads: int) -> dict[str, str]:
    """Without the settings that would hold OpenBLAS to an older processor."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
    return kept | {"OPENBLAS_NUM_THREADS": str(threads), "GENELACE_DATA": str(data_folder())}


def best_time(arguments: Arguments, threads: int) -> float:
    """The best of up to five runs, but only two if they are long."""
    times: list[float] = []
    while len(times) < 2 or (len(times) < 5 and sum(times) < 5):
        times.append(measure(arguments, environment(threads))[0])
    return min(times)


def random_matrix(path: Path, genes: int, columns: int, missing: float) -> Path:
    generator = random.Random(1)
    cells = ["" if generator.random() < missing else f"{generator.gauss(0, 1):.3f}" for _ in range(100_000)]
    with path.open("w") as file:
        file.write("\t".join(["gene", *(f"c{i}" for i in range(columns))]) + "\n")
        file.writelines("\t".join([f"g{gene}", *generator.choices(cells, k=columns)]) + "\n" for gene in range(genes))
    return path


def largest_difference(matrix: Path) -> float:
    def by_pair(lines: list[str]) -> dict[frozenset[str], float]:
        return {frozenset((a, b)): float(r) for a, b, r in map(str.split, lines)}

    theirs = by_pair(run(baseline([matrix]), environment(2)).splitlines())
    ours = by_pair(run([GENELACE, "correlate", matrix, "--top", 110_000]).splitlines()[1:])
    return max(abs(r - ours.get(pair, 9)) for pair, r in theirs.items())


def correlate_rows(work: Path) -> Iterator[list[str]]:
    def matrices() -> Iterator[tuple[str, Path]]:
        yield "Gasch 2000", data_folder() / "yeast/expression/gasch2000.pcl.gz"
        for genes, columns, missing in SHAPES:
            yield (
                f"{genes:,} by {columns:,}, {missing:.0%} missing",
                random_matrix(work / "m.tsv", genes, columns, missing),
            )

    for name, matrix in matrices():
        row = [name]
        for threads in THREADS:
            ours = best_time([GENELACE, "correlate", matrix, "--top", 100_000, "--threads", threads], threads)
            row += [f"{ours:.2f} s", f"{best_time(baseline([matrix]), threads) / ours:.1f}"]
        yield [*row, f"{largest_difference(matrix):.0e}"]


@contextmanager
def served(result: Path, threads: int) -> Iterator[str]:
    """The address of an explorer, while it runs."""
    command = [str(GENELACE), "serve", str(result), "--port", "0", "--threads", str(threads)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def explorer_times(result: Path, threads: int) -> dict[str, float]:
    """The best of five requests of each kind, over HTTP."""
    questions = {
        "search": "search?q=rad",
        "a gene's neighbourhood": "network?name=PUF6",
        "a link's evidence": "link?a=PUF6&b=NOP7",
        "a list's candidates, terms and self-test": f"list?genes={SEEDS}",
        "its sub-network": f"network?genes={SEEDS}",
    }
    with served(result, threads) as address:

        def ask(question: str) -> float:
            start = time.perf_counter()
            with urllib.request.urlopen(f"{address}api/{question}") as response:
                response.read()
            return time.perf_counter() - start

        ask("predictions?name=PUF6")
        return {name: min(ask(question) for _ in range(5)) for name, question in questions.items()}


def unit_time(threads: int) -> float:
    return best_time(baseline(sorted(data_folder().glob("yeast/expression/*.gz"))), threads)


def time_to_answer(result: Path) -> float:
    start = time.perf_counter()
    with served(result, 1) as address, urllib.request.urlopen(f"{address}api/summary") as response:
        response.read()
        return time.perf_counter() - start


def human_rows(work: Path) -> Iterator[list[str]]:
    unit = unit_time(1)
    result = work / "human"
    genes = "TP53,MDM2,ATM,CHEK2,BRCA1"
    commands: list[Arguments] = [
        ["build", PROJECTS / "human.toml", "-o", result, "--no-cache"],
        ["rank", result, "--seeds", "GO:0042254"],
        ["rank", result, "--sets", data_folder() / "human/ranking/seeds.gmt", "--top", 3000],
        ["rank", result, "--scores", data_folder() / "human/gwas/odd/height.genes.out.gz"],
        ["modules", result],
        ["why", result, "TP53", "MDM2"],
        ["enrich", result, "--genes", genes],
        ["annotate", result, "--genes", genes],
    ]
    times = {}
    for command in commands:
        name = f"rank {command[2]}" if command[0] == "rank" else command[0]
        times[f"`{name}`"] = best_time([GENELACE, *command, "--threads", 1], 1)
    times["`serve`, until it answers"] = min(time_to_answer(result) for _ in range(5))
    for name, seconds in times.items():
        yield [name, f"{seconds:.2f} s", f"{seconds / unit:.3f}"]


def command_rows(work: Path) -> Iterator[list[str]]:
    unit = {threads: unit_time(threads) for threads in THREADS}
    yield ["NumPy", *(cell for threads in THREADS for cell in (f"{unit[threads]:.2f} s", "1"))]
    result = work / "result"
    commands: list[Arguments] = [
        ["build", PROJECTS / "trio_go.toml", "-o", result],
        ["build", PROJECTS / "yeast2007.toml", "--method", "weighted-sum", "-o", result],
        ["build", PROJECTS / "yeast2007.toml", "-o", result],
        ["rank", result, "--seeds", SEEDS],
        ["why", result, "PUF6", "NOP7"],
        ["annotate", result],
        ["pathways", "infer", PROJECTS / "pathways.toml", "-o", work / "pathways"],
        ["pathways", "infer", "--permutations", 0, PROJECTS / "pathways.toml", "-o", work / "pathways"],
        ["pathways", "design", work / "pathways"],
    ]
    for command in commands:
        words = " ".join(word.stem if isinstance(word, Path) else str(word) for word in command)
        row = ["`" + re.sub(" -o.*| result.*| pathways.*", "", words) + "`"]
        for threads in THREADS:
            seconds = best_time([GENELACE, *command, "--threads", threads], threads)
            row += [f"{seconds:.2f} s", f"{seconds / unit[threads]:.2f}"]
        yield row
    rebuild: Arguments = ["build", PROJECTS / "yeast2007.toml", "-o", result, "--cache", work / "cache"]
    run([GENELACE, *rebuild])
    timings = {"`build yeast2007` again, from the cache": {n: best_time([GENELACE, *rebuild], n) for n in THREADS}}
    for threads in THREADS:
        for name, seconds in explorer_times(result, threads).items():
            timings.setdefault(f"Explorer: {name}", {})[threads] = seconds
    for name, times in timings.items():
        yield [name, *(cell for n in THREADS for cell in (f"{1000 * times[n]:.1f} ms", f"{times[n] / unit[n]:.3f}"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["correlate", "commands", "human"])
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as work:
        if only in (None, "correlate"):
            header = ["Matrix", "1 thread", "Times as fast", "2 threads", "Times as fast", "Largest difference"]
            print_table(header, correlate_rows(Path(work)))
        if only in (None, "commands"):
            header = ["Job", "1 thread", "Over NumPy's", "2 threads", "Over NumPy's"]
            print_table(header, command_rows(Path(work)))
        if only in (None, "human"):
            print_table(["Job", "1 thread", "Over NumPy's"], human_rows(Path(work)))


if __name__ == "__main__":
    main()
