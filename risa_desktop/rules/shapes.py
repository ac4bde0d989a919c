"""Reading outside data into typed values, with refusals that name the key and the reason."""

import re
from typing import TypeVar

import msgspec
from msgspec import inspect

from risa_desktop.refusal import Refused
from risa_desktop.rules.game import wrong_setting

T = TypeVar("T")


def shaped(data: object, shape: type[T], *, under: str = "") -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `")
        path = [under, place.strip("`$.")]
        if named := re.search(r"(?:unknown|required) field `(.*)`", problem, re.DOTALL):
            path.append(named[1])
        reason = _reason(problem, _choices(shape, path[1]))
        raise wrong_setting(".".join(filter(None, path)) or "$", reason) from error


def _choices(shape: type, place: str) -> str:
    """What may stand at a place such as `tables[0].tie`, if it is a choice."""
    kind = inspect.type_info(shape)
    for step in re.findall(r"\[.*?\]|[^.\[]+", place):
        if isinstance(kind, inspect.StructType):
            kind = next((it.type for it in kind.fields if it.encode_name == step), kind)
        elif isinstance(kind, inspect.CollectionType):
            kind = kind.item_type
    values = kind.values if isinstance(kind, inspect.LiteralType) else ()
    return ", ".join(msgspec.json.encode(value).decode() for value in values)


def _reason(problem: str, choices: str) -> Refused:
    if choices:
        return Refused("not_among", "It must be one of these: {choices}.", choices=choices)
    if "unknown field" in problem:
        return Refused("unknown_key", "There is no such key.")
    if "required field" in problem:
        return Refused("missing_key", "This key is missing.")
    if limit := re.match(r"Expected `int` >= (-?\d+)", problem):
        return Refused("too_small", "It must be at least {least}.", least=int(limit[1]))
    if limit := re.match(r"Expected `int` <= (-?\d+)", problem):
        return Refused("too_large", "It must be at most {most}.", most=int(limit[1]))
    if problem.startswith("Expected `int"):
        return Refused("not_whole", "It must be a whole number.")
    if problem.startswith("Expected `bool"):
        return Refused("not_boolean", "It must be true or false.")
    if " of length " in problem:
        return Refused("wrong_length", "It has the wrong number of items.")
    if problem.startswith("Expected `str`,"):
        return Refused("not_text", "It must be text in quotes.")
    if problem.startswith("Expected `array`"):
        return Refused("not_list", "It must be a list.")
    if problem.startswith("Expected `object`"):
        return Refused("not_table", "It must be a table of keys.")
    if problem.startswith("Invalid enum value"):
        return Refused("not_a_choice", "This is not one of the choices.")
    return Refused("wrong_value", "This value cannot be used ({detail}).", detail=problem)
