"""Changes the text of a rules file, and keeps its layout and comments."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment, InlineTable, Table

from risa_desktop.rules.house import value_at

_ASSUMED_MARK = re.compile(r"\bASSUMED\b[^.]*\.? ?")


def rewritten(
    text: str, values: Mapping[str, Any], confirmed: str | None, assumed: Sequence[str]
) -> str:
    """With these values under their dotted keys. If a key is `confirmed`, `assumed` is the rest."""
    document = tomlkit.parse(text)
    for key, new in values.items():
        *tables, name = key.split(".")
        table: Any = document
        for part in tables:
            if part not in table:
                inline = isinstance(table, InlineTable)
                table[part] = tomlkit.inline_table() if inline else tomlkit.table()
            table = table[part]
        _assign(table, name, new)
    if confirmed:
        _assign(document, "assumed", list(assumed))
        _drop_mark(document, confirmed)
    return tomlkit.dumps(document)


def _assign(table: Any, name: str, value: Any) -> None:
    """Replace as little as will do, so that the layout and the comments stay."""
    old = table.get(name)
    if isinstance(value, dict) and isinstance(old, dict):
        for key, inner in value.items():
            if old.get(key) != inner:
                _assign(old, key, inner)
    elif isinstance(value, list) and (isinstance(old, AoT) or _holds_tables(value)):
        table.pop(name, None)  # tomlkit cannot put one kind of list in the place of the other
        inline = isinstance(table, InlineTable) or not value
        table[name] = _inline(value) if inline else _tables(value)
    elif isinstance(value, list):
        array = tomlkit.array()
        array.extend(value)
        table[name] = array.multiline(old is not None and "\n" in old.as_string())
    else:
        table[name] = value


def _holds_tables(value: list[Any]) -> bool:
    return any(isinstance(item, dict) for item in value)


def _tables(items: list[dict[str, Any]]) -> AoT:
    """A `[[heading]]` for each, and a line for each table inside it."""
    tables = tomlkit.aot()
    for item in items:
        table = tomlkit.table()
        for key, value in item.items():
            table[key] = _inline(value).multiline(True) if isinstance(value, list) else value
        tables.append(table)
    return tables


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value


def _drop_mark(document: tomlkit.TOMLDocument, key: str) -> None:
    """Take the word ASSUMED out of the comment beside a value, or on the line above it."""
    *tables, name = key.split(".")
    table = value_at(document, ".".join(tables))
    if not isinstance(table, Table) or name not in table:
        return
    above = None
    for item_key, item in table.value.body:
        if item_key is not None and item_key.key == name:
            for marked in (item, above) if isinstance(above, Comment) else (item,):
                comment = _ASSUMED_MARK.sub("", marked.trivia.comment)
                if not comment.strip("# "):
                    comment = marked.trivia.comment_ws = ""
                marked.trivia.comment = comment
        above = item
