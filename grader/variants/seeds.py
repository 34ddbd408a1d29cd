"""Randomness that depends on named things and on nothing else."""

import hashlib
import json
from collections.abc import Callable, Iterable

import numpy as np


def digest(*names: str | int) -> int:
    return int.from_bytes(hashlib.sha256(json.dumps(names).encode()).digest()[:16], "big")


def generator(*names: str | int) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(digest(*names)))


def shuffled[T](items: Iterable[T], name: Callable[[T], str], *seed: str | int) -> list[T]:
    """An order that is the same in every version of Python and NumPy, so it need not be stored."""
    prefix = json.dumps(seed)
    return sorted(items, key=lambda item: hashlib.sha256((prefix + name(item)).encode()).digest())
