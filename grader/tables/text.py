"""A user's file as bytes, and bytes as text."""

import re
import zipfile
import zlib
from os import PathLike
from pathlib import Path

lazy from charset_normalizer import from_bytes

from grader.errors import InputError

MAX_BYTES = 100_000_000

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_CODE_FENCE = re.compile(r"\A\s*```\w*(?=[\r\n])(.*[\r\n])```\s*\Z", re.DOTALL)


def read_bytes(path: str | PathLike[str], limit: int = MAX_BYTES) -> bytes:
    file = Path(path)
    if file.is_dir():
        raise InputError("this is a folder, not a file", path)
    try:
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except FileNotFoundError:
        raise InputError("there is no such file", path) from None
    except OSError as error:
        raise InputError(f"the file cannot be opened ({error.strerror})", path) from None
    if len(content) > limit:
        raise too_large(path, limit)
    return content


def too_large(file: str | PathLike[str], limit: int) -> InputError:
    return InputError(f"the file is over the limit of {limit // 1_000_000} MB", file)


def decode(content: bytes, file: str) -> str:
    # Left to judge a short file by its look, the library takes even valid UTF-8 for something
    # else. With no sample to judge, it takes the first of these encodings that fits the whole.
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None or 5 * (text := str(match)).count("\0") > len(text):
        raise InputError("this is not text in a known encoding; save it as UTF-8", file)
    return _CODE_FENCE.sub(r"\1", text.lstrip("\ufeff").replace("\0", "\ufffd"))
