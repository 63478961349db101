import io
import os
import subprocess

import pandas as pd
import pytest


class Program:
    def __init__(self, path):
        self.path = path

    def __call__(self, *words):
        return subprocess.run([self.path, *map(str, words)], check=True, capture_output=True, text=True).stdout

    def table(self, *words):
        return pd.read_csv(io.StringIO(self(*words)), sep="\t")


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))
    return Program(os.environ["GENELACE_PROGRAM"])


@pytest.fixture(scope="session")
def organism(program, tmp_path_factory):
    """A simulated project, with the command line's result in it."""
    folder = tmp_path_factory.mktemp("simulated") / "organism"
    program("simulate", "-o", folder, "--genes", 1200, "--datasets", 2)
    program("build", folder, "-o", folder / "result")
    return folder
