"""What the benchmark scripts share: paths, running programs, and printing tables."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECTS = ROOT / "benchmarks"
GENELACE = ROOT / "build/release/genelace"

# No run may profit from an earlier one, nor fill the user's cache: with nowhere to keep one, a build keeps none.
os.environ["XDG_CACHE_HOME"] = os.devnull

Arguments = Sequence[str | Path | int]


def data_folder() -> Path:
    if "GENELACE_DATA" not in os.environ:
        sys.exit("set GENELACE_DATA to the folder of benchmark data")
    return Path(os.environ["GENELACE_DATA"]).resolve()


def held_out_file() -> Path:
    return data_folder() / "yeast/genes/held_out.txt"


def run(arguments: Arguments, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, env=environment, check=False)
    if done.returncode != 0:
        sys.exit(f"{arguments[0]} failed:\n{done.stderr}")
    return done.stdout


def genelace(*arguments: str | Path | int) -> list[list[str]]:
    """The rows that a command prints, without their header."""
    return [line.split("\t") for line in run([GENELACE, *arguments]).splitlines()[1:]]


def human_scores(*arguments: str | Path) -> dict[str, float]:
    """What the independent scorer makes of a file."""
    lines = run([sys.executable, data_folder().parent / "judge/score_human", *arguments]).splitlines()
    return {name: float(value) for name, value in map(str.split, lines)}


def measure(arguments: Arguments, environment: dict[str, str] | None = None) -> tuple[float, float]:
    """Seconds and peak megabytes of one whole process."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(list(map(str, arguments)), stdout=quiet, stderr=quiet, env=environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        run(arguments, environment)
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def read_sets(path: Path) -> dict[str, set[str]]:
    rows = (line.split("\t") for line in path.read_text().splitlines())
    return {row[0]: set(row[2:]) for row in rows}


def write_sets(path: Path, sets: dict[str, set[str]]) -> Path:
    path.write_text("".join("\t".join([name, "na", *sorted(genes)]) + "\n" for name, genes in sets.items()))
    return path


def print_table(header: Sequence[str], rows: Iterable[Sequence[str | int | float]]) -> None:
    """As Markdown, each row as soon as it is known."""

    def cell(value: str | float) -> str:
        return f"{value:.3f}" if isinstance(value, float) else f"{value:,}" if isinstance(value, int) else value

    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(map(cell, row)) + " |", flush=True)
    print()
