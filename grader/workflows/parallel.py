"""Spreading a class over the machine's cores, when there is enough work to repay it."""

import copy
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any
lazy from concurrent.futures import Future, ProcessPoolExecutor
lazy from multiprocessing import get_context, parent_process

from grader.workflows.progress import Progress, silently

MAX_WORKERS = 8
_WARM_UP = 4  # items done here first, to fill caches that forked workers then share
_SAMPLE = 12
# Seconds of work left that make starting workers worthwhile.
_WORTH_IT = {"fork": 0.2, "spawn": 4.0}

# A spawned worker imports the main script, which only our own command is known to survive.
may_spawn = False

_job: Callable[[Any], Any]


def in_chunks[T, R](
    job: Callable[[Sequence[T]], R],
    items: Sequence[T],
    progress: Progress = silently,
    size: int = 100,
) -> Generator[R]:
    """`job(chunk)` for consecutive chunks, in order. The job, items and results must pickle.

    Chunks vary in size, so a result must not depend on how the items are split.
    """
    fresh = copy.copy(job)  # before it gathers caches that would not pickle
    done, seconds_each = 0, 0.0
    for count in (_WARM_UP, _SAMPLE) if len(items) > 2 * (_WARM_UP + _SAMPLE) else ():
        start = time.perf_counter()
        result = job(items[done : done + count])
        seconds_each = (time.perf_counter() - start) / count
        done += count
        yield result
    method = _start_method()
    workers = min(os.process_cpu_count() or 1, MAX_WORKERS)
    if method and workers > 1 and seconds_each * (len(items) - done) > _WORTH_IT[method]:
        rounds = -(-(len(items) - done) // (size * workers))
        size = -(-(len(items) - done) // (rounds * workers))  # so that the workers end together
    else:
        method = None
    chunks = [items[at : at + size] for at in range(done, len(items), size)]
    if method:
        results = _in_workers(job if method == "fork" else fresh, chunks, method, workers)
    else:
        results = map(job, chunks)
    for chunk, result in zip(chunks, results, strict=True):
        done += len(chunk)
        progress(done, len(items))
        yield result


def _start_method() -> str | None:
    # Forking is far quicker, but only safe while no other thread runs, and Typst starts its own.
    if sys.platform == "linux" and threading.active_count() == 1 and "typst" not in sys.modules:
        return "fork"
    return "spawn" if may_spawn else None


def _in_workers[T, R](
    job: Callable[[Sequence[T]], R], chunks: list[Sequence[T]], method: str, workers: int
) -> Iterator[R]:
    pool = ProcessPoolExecutor(workers, get_context(method), _start_worker, (job,))
    waiting: deque[Future[R]] = deque()  # kept short, so that results never pile up in memory
    try:
        for chunk in chunks:
            waiting.append(pool.submit(_run, chunk))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Callable[[Any], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(chunk: Any) -> Any:
    return _job(chunk)
