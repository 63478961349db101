"""The Python half of each call to the library: settings, errors, notes, progress and data frames."""

import logging
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray


class Error(Exception):
    """A fault in the input. Its text is the one that the command line prints."""


class UsageError(Error, ValueError):
    """A function was called wrongly."""


@dataclass
class Settings:
    """How every call runs.

    >>> settings.threads  # 0 means one for each processor
    0
    """

    threads: int = 0
    progress: bool = True


class _DefaultHandler(logging.Handler):
    """Notes say whether an answer can be trusted, so they are shown until the user sets up logging."""

    def emit(self, record: logging.LogRecord) -> None:
        if not logging.getLogger().handlers and len(logger.handlers) == 1:
            print(record.getMessage(), file=sys.stderr)


settings = Settings()
logger = logging.getLogger("genelace")
logger.addHandler(_DefaultHandler())
logger.setLevel(logger.level or logging.INFO)


class Reporter:
    """Passes on what one call says. Progress is one line, in a terminal or a notebook."""

    def __init__(self) -> None:
        self.threads = whole("settings.threads", settings.threads)
        self._is_shown = settings.progress and sys.stderr is not None
        self._line = ""

    def note(self, message: str) -> None:
        self.show("", 0, 0)
        logger.info("%s", message)

    def show(self, stage: str, done: int, steps: int) -> None:
        line = f"{stage} {done}/{steps}" if stage and steps else stage
        if line != self._line and self._is_shown and ("ipykernel" in sys.modules or sys.stderr.isatty()):
            print(f"\r{line:{len(self._line)}}", end="" if line else "\r", file=sys.stderr, flush=True)
            self._line = line


def whole(name: str, value: int, least: int = 0, most: int = 10**15) -> int:
    if not isinstance(value, (int, float, np.integer)) or not least <= value <= most or value != int(value):
        raise UsageError(f"{name} is a whole number from {least} to {most}, and not {value!r}")
    return int(value)


def number(name: str, value: float, least: float = 0, most: float = 1) -> float:
    if not isinstance(value, (int, float, np.integer, np.floating)) or not least <= value <= most:
        raise UsageError(f"{name} is a number from {least} to {most}, and not {value!r}")
    return float(value)


def choice(name: str, value: str, *options: str) -> str:
    if value not in options:
        raise UsageError(f"{name} is one of {', '.join(options)}, and not {value!r}")
    return value


def column(numbers: NDArray[np.float64], texts: list[str] | None, are_counts: bool) -> Any:
    """In a column of text, each number is the place of its text."""
    if texts is not None:
        places = np.fmax(numbers, -1, out=numbers).astype(np.intp)  # An empty cell, NaN, becomes the last text.
        return pd.Index([*texts, ""]).take(places).values
    return numbers.astype(np.int64) if are_counts and not np.isnan(numbers).any() else numbers


def frame(titles: list[str], columns: list[Any]) -> pd.DataFrame:
    table = pd.DataFrame(dict(enumerate(columns)), copy=False)
    table.columns = titles
    return table
