#!/usr/bin/env python3
"""Compares rankings from seed lists and from GWAS with the peers' methods. It needs pandas and scikit-learn."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from common import PROJECTS, data_folder, genelace, human_scores, print_table, read_sets
from scipy import sparse
from sklearn.linear_model import LogisticRegression

TOP = 3000
COLUMNS = "diseases", "diseases.little_studied", "mouse_phenotypes", "reactome", "reactome.little_studied"
Row = list[str | float]
Method = Callable[[Any], Any]  # From a mask of the seeds to a score for each gene.


def seeds_file() -> Path:
    return data_folder() / "human/ranking/seeds.gmt"


def judged(label: str, ranking: Path, start: float) -> Row:
    seconds = time.perf_counter() - start
    scores = human_scores("ranking", ranking)
    return [label, *(scores[name] for name in COLUMNS), f"{seconds:.0f} s"]


def by_method(label: str, method: Method, genes: pd.Index, work: Path) -> Row:
    start = time.perf_counter()
    with (work / "ranking.tsv").open("w") as out:
        for name, seeds in read_sets(seeds_file()).items():
            is_seed = genes.isin(seeds)
            if is_seed.any():
                scores = pd.Series(method(is_seed), genes)[~is_seed].nlargest(TOP)
                out.writelines(f"{name}\t{gene}\t{score}\n" for gene, score in scores.items())
    return judged(label, work / "ranking.tsv", start)


def regression_on(features: Any) -> Method:
    return lambda is_seed: LogisticRegression(tol=1e-3).fit(features, is_seed).decision_function(features)


def peer_rows(work: Path) -> Iterator[Row]:
    links = pd.read_csv(data_folder() / "human/published/string_v11.5.tsv.gz", sep="\t", keep_default_na=False)
    ends, names = pd.factorize(links.iloc[:, :2].to_numpy().ravel())
    genes = pd.Index(names)
    weights = links.iloc[:, 2] / links.iloc[:, 2].max()
    adjacency = sparse.csr_matrix((weights, (ends[::2], ends[1::2])), shape=(len(genes),) * 2)
    adjacency += adjacency.T
    scale = sparse.diags(1 / np.sqrt(adjacency.sum(0).A1))
    steps = scale @ adjacency @ scale

    def walk(is_seed: Any) -> Any:
        reached = is_seed * 1.0
        for _ in range(20):
            reached = 0.5 * (steps @ reached + is_seed)
        return reached

    yield by_method("Random walk with restart on STRING", walk, genes, work)
    yield by_method("Logistic regression on STRING, as in GenePlexus", regression_on(adjacency), genes, work)


def own_rows(work: Path) -> Iterator[Row]:
    for project in "human_string", "human_experiments", "human":
        genelace("build", PROJECTS / f"{project}.toml", "-o", work / project)
        start = time.perf_counter()
        options: list[str | Path | int] = ["--top", TOP, "-o", work / "ranking.tsv", "--threads", 1]
        genelace("rank", work / project, "--sets", seeds_file(), *options)
        yield judged(f"`{project}.toml`", work / "ranking.tsv", start)
    genelace("vectors", work / "human", "-o", work / "vectors.tsv")
    vectors = pd.read_csv(work / "vectors.tsv", sep="\t", index_col=0, keep_default_na=False)
    method = regression_on(vectors.to_numpy(np.float32))
    yield by_method("Logistic regression on `vectors` of `human.toml`", method, vectors.index, work)


def gwas(work: Path) -> None:
    for study in (data_folder() / "human/gwas/odd").iterdir():
        genelace("rank", work / "human_experiments", "--scores", study, "-o", work / f"{study.name.split('.')[0]}.tsv")
    scores = human_scores("gwas", work)
    print_table(list(scores), [list(scores.values())])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["peers", "genelace"])
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder:
        if only != "genelace":
            print_table(["Method", *COLUMNS, "Time"], peer_rows(Path(folder)))
        if only != "peers":
            print_table(["Method", *COLUMNS, "Time"], own_rows(Path(folder)))
            gwas(Path(folder))
