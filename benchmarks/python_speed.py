#!/usr/bin/env python3
"""Times each feature of the Python package on one thread, on its made-up study and on a human result."""

import argparse
import logging
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import genelace
import numpy as np
import pandas as pd
from common import data_folder, print_table, read_sets


def best_time(call: Callable[[], object]) -> float:
    first = timeit.timeit(call, number=1)
    return min([first, *timeit.repeat(call, number=1, repeat=3 if first < 0.5 else 0)])


def numpy_top_pairs(rows: Any, top: int) -> Any:
    correlations = np.corrcoef(rows, dtype=np.float32)[~np.tri(len(rows), dtype=bool)]
    best = np.argpartition(correlations, -top)[-top:]
    return best[np.argsort(-correlations[best])]


def times(result: genelace.Result, matrix: pd.DataFrame, seeds: list[str], sets: Any, scores: Any) -> dict[str, float]:
    calls: dict[str, Callable[[], object]] = {
        "`rank`": lambda: result.rank(seeds),
        "`why`": lambda: result.why(seeds[0], seeds[1]),
        "`enrich`": lambda: result.enrich(seeds),
        "`annotate`": lambda: result.annotate(seeds),
        "`subnetwork`": lambda: result.subnetwork(seeds),
        "`rank_sets`": lambda: result.rank_sets(sets),
        "`rank_scores`": lambda: result.rank_scores(scores),
        "`modules`": lambda: result.modules().summary,
        "`groups`": result.groups,
        "`vectors`": result.vectors,
        "`network`": result._core.network,
        "`to_scipy`": result.to_scipy,
        "`build` of one matrix": lambda: genelace.build(matrix),
        "`correlate`": lambda: genelace.correlate(matrix),
        "The same by NumPy": lambda: numpy_top_pairs(matrix.to_numpy(), 100_000),
    }
    return {name: best_time(call) for name, call in calls.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path, help="a build of human.toml")
    genelace.settings.threads = 1
    logging.getLogger("genelace").setLevel(logging.WARNING)
    data = genelace.datasets.simulated()
    small = times(data.result, data.counts, data.seeds, data.pathways, data.screen)
    human = data_folder() / "human"
    large = times(
        genelace.load(parser.parse_args().result),
        pd.read_csv(human / "expression/cptac_colon_rnaseq.cct.gz", sep="\t", index_col=0),
        ["TP53", "MDM2", "ATM", "CHEK2", "BRCA1"],
        read_sets(human / "ranking/seeds.gmt"),
        human / "gwas/odd/height.genes.out.gz",
    )
    rows = ([name, f"{1000 * small[name]:,.0f} ms", f"{1000 * large[name]:,.0f} ms"] for name in small)
    print_table(["Call", "1,200 made-up genes", "Human"], rows)


if __name__ == "__main__":
    main()
