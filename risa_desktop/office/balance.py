"""The balanced rules, under which no one game decides the standings."""

import tomllib
from functools import cache
from typing import Any

from risa_desktop.office.rules_draft import Draft, default_value
from risa_desktop.office.rules_guide import SETTINGS
from risa_desktop.paths import RESOURCES
from risa_desktop.rules.house import value_at


def balancing(draft: Draft, game: str | None = None) -> dict[str, int]:
    """The values that would balance one game or all. One that is set lower already stays."""
    changes = {}
    for key, value in _balanced_values().items():
        now = draft.value(key)
        if game in (None, key.partition(".")[0]) and (now > value or now == default_value(key)):
            changes[key] = value
    for key in [key for key in changes if key.endswith(".max_stake")]:
        changes[key] = max(changes[key], draft.value(key.replace("max_stake", "min_stake")))
    return {key: value for key, value in changes.items() if value != draft.value(key)}


def balanced(draft: Draft, game: str | None = None) -> Draft:
    return draft.with_values(balancing(draft, game))


@cache
def _balanced_values() -> dict[str, Any]:
    given = tomllib.loads((RESOURCES / "balanced_rules.toml").read_text(encoding="utf-8"))
    values = {setting.key: value_at(given, setting.key) for setting in SETTINGS}
    return {key: value for key, value in values.items() if value is not None}
