"""Keeps one part's failure from stopping the rest, or from printing a secret."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_log = logging.getLogger("narrator")


def log_fault(part: str, error: BaseException) -> None:
    """Logs where an error came from, but not its text, which could quote a card or a hand."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames[::-1])
    _log.error("%s failed and play goes on (%s at %s).", part, type(error).__name__, where)


@contextmanager
def contained(part: str) -> Iterator[None]:
    """Logs any error in the block and carries on."""
    try:
        yield
    except Exception as error:
        log_fault(part, error)
