"""House rules being edited. The text keeps its comments, and may be wrong for a while."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment, InlineTable, Table

from risa_desktop.office.rules_guide import SETTINGS
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import HouseRules, default_text, parse_rules, value_at

_ASSUMED_MARK = re.compile(r"\bASSUMED\b[^.]*\.? ?")


@dataclass(frozen=True)
class Draft:
    text: str
    assumed: tuple[str, ...]

    @classmethod
    def of(cls, rules: HouseRules) -> "Draft":
        return cls(rules.text, rules.assumed)

    def rules(self) -> HouseRules:
        """`Refused`, naming the key, while the values cannot work together."""
        return parse_rules(self.text)

    def value(self, key: str) -> Any:
        given, default = value_at(self._given, key), default_value(key)
        if isinstance(given, dict):
            return default | given
        return default if given is None else given

    def is_assumed(self, key: str) -> bool:
        return any(overlap(key, assumed) for assumed in self.assumed)

    @property
    def to_confirm(self) -> int:
        """Counted by the editor's settings, of which one may hold several assumed keys."""
        return sum(self.is_assumed(setting.key) for setting in SETTINGS)

    def changed(self, key: str, value: Any) -> "Draft":
        """Changing an assumed value confirms it."""
        if value == self.value(key):
            return self
        document = tomlkit.parse(self.text)
        for changed_key, new in {key: value, **self._following(key, value)}.items():
            *tables, name = changed_key.split(".")
            table: Any = document
            for part in tables:
                if part not in table:
                    inline = isinstance(table, InlineTable)
                    table[part] = tomlkit.inline_table() if inline else tomlkit.table()
                table = table[part]
            _assign(table, name, new)
        return self._without_assumption(document, key)

    def with_values(self, values: Mapping[str, Any]) -> "Draft":
        draft = self
        for key, value in values.items():
            draft = draft.changed(key, value)
        return draft

    def confirmed(self, key: str) -> "Draft":
        return self._without_assumption(tomlkit.parse(self.text), key)

    def changes_from(self, old: "Draft") -> dict[str, tuple[Any, Any]]:
        """The settings that differ, each with its old value and its new."""
        pairs = {key: (old.value(key), self.value(key)) for key, _, _ in SETTINGS}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    def confirmed_since(self, old: "Draft") -> list[str]:
        """The settings that are no longer assumed, though they kept their values."""
        settled = (
            key for key, _, _ in SETTINGS if old.is_assumed(key) and not self.is_assumed(key)
        )
        return [key for key in settled if old.value(key) == self.value(key)]

    def redone_on(self, old: "Draft", base: "Draft") -> "Draft":
        """The edits that led from `old` to this draft, made again on `base`."""
        for key, (_, value) in self.changes_from(old).items():
            base = base.changed(key, value)
        for key in self.confirmed_since(old):
            base = base.confirmed(key)
        return base

    def _following(self, key: str, value: Any) -> dict[str, Any]:
        guide = GUIDES.get(key.partition(".")[0])
        return guide.following(key, value, self.value) if guide else {}

    def _without_assumption(self, document: tomlkit.TOMLDocument, key: str) -> "Draft":
        settled = [assumed for assumed in self.assumed if overlap(key, assumed)]
        left = tuple(assumed for assumed in self.assumed if assumed not in settled)
        if settled:
            _assign(document, "assumed", list(left))
            _drop_mark(document, key)
        return Draft(tomlkit.dumps(document), left)

    @cached_property
    def _given(self) -> dict[str, Any]:
        return tomllib.loads(self.text)


def default_value(key: str) -> Any:
    return value_at(_defaults(), key)


@cache
def _defaults() -> dict[str, Any]:
    return tomllib.loads(default_text())


def overlap(one: str, other: str) -> bool:
    """Two dotted keys are the same, or one lies within the other."""
    short, long = sorted((one, other), key=len)
    return long == short or long.startswith((f"{short}.", f"{short}["))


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
