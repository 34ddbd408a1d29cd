"""From a YAML file to a checked model, with errors that give the file, the line and a fix."""

import re
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from grader import strict_yaml
from grader.errors import InputError, did_you_mean
from grader.spec.base import Sourced, SpecFault, error_at
from grader.strict_yaml import Document, File, Place
from grader.tables import decode, read_bytes

_EXPECTED = {
    "string_type": "text; put it in quotes",
    "tuple_type": "a list, such as [4, 17]",
    "dict_type": "keys with values, such as {uniform: [4, 17]}",
    "model_type": "keys with values, such as {uniform: [4, 17]}",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_from_float": "a whole number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
}


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_model[S: Sourced](model: type[S], path: Path) -> S:
    return check(model, strict_yaml.load(read_text(path), path), path)


def check[S: Sourced](model: type[S], document: Document, file: File) -> S:
    content = {} if document.content is None else document.content
    if not isinstance(content, dict):
        raise _refusal(file, document, (), "expected lines of 'key: value'")
    try:
        return model.model_validate(content).located(file, document)
    except ValidationError as error:
        place, message = _explain(error.errors(include_url=False)[0])
        raise _refusal(file, document, place, message) from None


def _refusal(file: File, document: Document, place: Place, message: str) -> InputError:
    fix = document.likely_fix(place)
    return error_at(file, document, place, f"{fix} (as it stands, {message})" if fix else message)


def _explain(error: ErrorDetails) -> tuple[Place, str]:
    # Steps such as "<number>" name a branch of a union, not a key in the file.
    place = tuple(step for step in error["loc"] if not str(step).startswith("<"))
    context = error.get("ctx", {})
    if cause := context.get("error"):
        return (*place, *(cause.place if isinstance(cause, SpecFault) else ())), str(cause)
    if error["type"] == "missing":
        what = "a value" if isinstance(place[-1], int) else f"'{place[-1]}'"
        return place[:-1], f"{what} is missing"
    if error["input"] is None:
        return place, "this has no value; give one, or remove the key"
    if error["type"] == "literal_error":
        given, known = str(error["input"]), re.findall(r"'([^']*)'", context["expected"])
        fix = did_you_mean(given, known) or f"; use {context['expected']}"
        return place, f"unknown value '{given[:60]}'{fix}"
    if error["type"] in _EXPECTED:
        return place, f"expected {_EXPECTED[error['type']]}"
    message = re.sub(r"^(Input|Tuple|String|Dictionary) ", "this ", error["msg"])
    return place, message.replace(" after validation", "")
