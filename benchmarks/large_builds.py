#!/usr/bin/env python3
"""Times whole builds of simulated organisms, and works out from their stages what 8,000 human data sets would take."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from common import GENELACE, genelace, measure, print_table

SIZES = (5000, 30), (5000, 300), (20_000, 10), (20_000, 100), (30_000, 0), (120_000, 0)
MANY = 8000


def build_rows(work: Path) -> Iterator[list[str | int]]:
    for genes, sets in SIZES:
        project = work / f"{genes}-{sets}"
        genelace("simulate", "-o", project, "--genes", genes, "--datasets", sets)
        seconds, megabytes = measure([GENELACE, "build", project, "-o", work / "result", "--no-cache", "--threads", 1])
        yield [genes, sets, f"{seconds:.1f} s", f"{megabytes:,.0f} MB"]


def stage_rows(work: Path) -> Iterator[list[str]]:
    """On one thread. The last job is timed with every data set's stage in the cache, as in a workflow."""
    cache = work / "cache"
    jobs, last = [], {}
    for sets in 10, 100:
        project = work / f"20000-{sets}"
        shutil.rmtree(cache, ignore_errors=True)
        options: list[str | Path | int] = [project, "--cache", cache, "--threads", 1]
        jobs = [measure([GENELACE, "stage", *options, "--data-set", f"set{i + 1:04}"]) for i in range(sets)]
        disk = sum(file.stat().st_size for file in cache.glob("*/*")) / sets / 1e6
        last[sets] = measure([GENELACE, "build", *options, "-o", work / "result"])[0]
    job = sum(seconds for seconds, _ in jobs) / len(jobs)
    added = (last[100] - last[10]) / 90
    yield [f"A data set's job, in {max(peak for _, peak in jobs):.0f} MB", f"{job:.2f} s", f"{MANY * job / 60:.0f} min"]
    yield ["The last job, for each data set", f"{added:.2f} s", f"{MANY * added / 60:.0f} min"]
    yield ["The last job, whatever their number", f"{last[10] - 10 * added:.0f} s", ""]
    yield ["Cache, for each data set", f"{disk:.1f} MB", f"{MANY * disk / 1000:.0f} GB"]
    again = measure([GENELACE, "build", *options, "-o", work / "result"])[0]
    yield ["Rebuilding 100 data sets with nothing changed", f"{again:.2f} s", ""]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_table(["Genes", "Data sets", "Time", "Peak memory"], build_rows(Path(folder)))
        print_table(["20,000 genes", "Measured", f"For {MANY:,} data sets"], stage_rows(Path(folder)))
