"""What the commands share in talking to a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

lazy from tqdm import tqdm

from grader.workflows.progress import Progress, silently


@contextmanager
def progress_bar(unit: str) -> Iterator[Progress]:
    """Drawn only on a terminal, and only once the work has taken a moment."""
    if not sys.stderr.isatty():
        yield silently
        return
    tqdm.monitor_interval = 0  # its thread would rule out forking workers
    with tqdm(unit=f" {unit}", delay=0.5, leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield advance


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
