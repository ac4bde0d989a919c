"""House rules being edited. The text keeps its comments, and may be wrong for a while."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from risa_desktop.office.rules_guide import SETTINGS
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import HouseRules, default_text, parse_rules, parsed_toml, value_at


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
        given, default = value_at(parsed_toml(self.text), key), default_value(key)
        if isinstance(given, dict):
            return default | given
        return default if given is None else given

    def is_assumed(self, key: str) -> bool:
        return _overlaps_any(key, self.assumed)

    @property
    def to_confirm(self) -> int:
        """Counted by the editor's settings, of which one may hold several assumed keys."""
        return sum(self.is_assumed(setting.key) for setting in SETTINGS)

    def changed(self, key: str, value: Any) -> "Draft":
        """Changing an assumed value confirms it."""
        if value == self.value(key):
            return self
        return self._rewritten(key, {key: value, **self._following(key, value)})

    def with_values(self, values: Mapping[str, Any]) -> "Draft":
        draft = self
        for key, value in values.items():
            draft = draft.changed(key, value)
        return draft

    def confirmed(self, key: str) -> "Draft":
        return self._rewritten(key, {})

    def changes_from(self, old: "Draft") -> dict[str, tuple[Any, Any]]:
        """The settings that differ, each with its old value and its new."""
        if old.text == self.text:
            return {}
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

    def _rewritten(self, key: str, values: Mapping[str, Any]) -> "Draft":
        """`key` is then no longer assumed."""
        from risa_desktop.office.rules_text import rewritten  # only an edit needs tomlkit

        left = tuple(assumed for assumed in self.assumed if not overlap(key, assumed))
        return Draft(
            rewritten(self.text, values, key if left != self.assumed else None, left), left
        )


def default_value(key: str) -> Any:
    return value_at(parsed_toml(default_text()), key)


@lru_cache(maxsize=512)
def _overlaps_any(key: str, others: tuple[str, ...]) -> bool:
    return any(overlap(key, other) for other in others)


def overlap(one: str, other: str) -> bool:
    """Two dotted keys are the same, or one lies within the other."""
    short, long = sorted((one, other), key=len)
    return long == short or long.startswith((f"{short}.", f"{short}["))
