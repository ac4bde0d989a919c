"""The house rules: one TOML file, with a table for each game."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, to_builtins

from risa_desktop.paths import RESOURCES
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Amount, PositiveAmount, Settings, SettingsT, wrong_setting
from risa_desktop.rules.shapes import shaped
from risa_desktop.saved_text import encoding_of

FORMAT = 1
MOST_BYTES = 256 * 1024
MOST_CHIP_VALUES = 8
_MOST_KEY_PARTS = 8
_CURLY_QUOTE = re.compile("[„“”‚‘’«»]")
_TEXT_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?|'''
    r"""'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)

Means = Literal["badges", "chips", "both"]
"""What the guests play with."""


class PackSettings(Settings, frozen=True):
    credits: PositiveAmount
    per_guest: Annotated[int, Meta(ge=1, le=100)]
    as_chips: bool = False
    paper_coupons: bool = False
    # Each a value and how many of it. Empty for the fewest chips that make up the credits.
    chips: Annotated[
        tuple[tuple[PositiveAmount, PositiveAmount], ...], Meta(max_length=MOST_CHIP_VALUES)
    ] = ()

    def check(self) -> None:
        worth = sum(value * count for value, count in self.chips)
        if len(dict(self.chips)) < len(self.chips):
            raise wrong_setting("chips", Refused("chip_twice", "Give each value of chip once."))
        if self.chips and worth != self.credits:
            reason = Refused(
                "pack_chips_differ",
                "The chips of a pack add up to {worth}, but a pack holds {credits}.",
                worth=worth,
                credits=self.credits,
            )
            raise wrong_setting("chips", reason)


class ChipSettings(Settings, frozen=True):
    denominations: Annotated[
        tuple[PositiveAmount, ...], Meta(min_length=1, max_length=MOST_CHIP_VALUES)
    ]
    confirm_above: PositiveAmount
    in_use: bool = True

    def check(self) -> None:
        if self.denominations[0] != 1 or sorted({*self.denominations}) != [*self.denominations]:
            reason = Refused("bad_denominations", "They must start at 1 and rise.")
            raise wrong_setting("denominations", reason)


class SeatSettings(Settings, frozen=True):
    idle_minutes: Annotated[int, Meta(ge=0, le=24 * 60)]
    ask_badge_ending: bool


class HologramSettings(Settings, frozen=True):
    allowed: bool
    credits: PositiveAmount
    budget: Amount


class CrewSettings(Settings, frozen=True):
    counted: Annotated[int, Meta(ge=1, le=1000)]


class HouseRules(Struct, frozen=True):
    text: str
    packs: PackSettings
    chips: ChipSettings
    seats: SeatSettings
    holograms: HologramSettings
    crews: CrewSettings
    games: Mapping[str, Settings]
    assumed: tuple[str, ...]  # dotted keys that the organisers have not confirmed

    @property
    def means(self) -> Means:
        return "chips" if self.packs.as_chips else "both" if self.chips.in_use else "badges"

    @property
    def on_offer(self) -> list[str]:
        """The games that can be played under these rules."""
        return [key for key, game in GAMES.items() if game.setups(self.games[key])]


@cache
def default_text() -> str:
    return (RESOURCES / "house_rules.toml").read_text(encoding="utf-8")


def default_rules() -> HouseRules:
    return parse_rules(default_text())


def read_rules(path: Path) -> HouseRules:
    """Read a rules file as editors save it: in any usual encoding, with any line ends."""
    with path.open("rb") as file:
        content = file.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise Refused("rules_too_large", "A rules file has at most {kb} kB.", kb=MOST_BYTES // 1024)
    if (encoding := encoding_of(content)) is None:
        raise Refused("rules_not_text", "This is not a text file. Save the rules as plain text.")
    text = content.decode(encoding, errors="replace")
    return parse_rules(re.sub(r"\r\n?", "\n", text))


@lru_cache(maxsize=8)
def parse_rules(text: str) -> HouseRules:
    """A key that the text leaves out keeps its default."""
    given = parsed_toml(text)
    if not given:
        raise Refused("rules_empty", "The rules file holds no settings.")
    defaults = parsed_toml(default_text())
    data = _merged(defaults, given)
    if shaped(data["format"], int, under="format") > FORMAT:
        raise Refused("rules_too_new", "The rules file is from a newer version of the program.")
    for key in given.keys() - defaults.keys():
        raise wrong_setting(key, Refused("unknown_key", "There is no such key."))
    assumed = tuple(shaped(data["assumed"], list[str], under="assumed"))
    if "assumed" not in given:
        # Writing a value into a file of one's own confirms it.
        assumed = tuple(key for key in assumed if value_at(given, key) is None)
    for key in assumed:
        if value_at(data, key) is None:
            raise wrong_setting(f"assumed: {key}", Refused("unknown_key", "There is no such key."))
    rules = HouseRules(
        text,
        _settings(PackSettings, data["packs"], "packs"),
        _settings(ChipSettings, data["chips"], "chips"),
        _settings(SeatSettings, data["seats"], "seats"),
        _settings(HologramSettings, data["holograms"], "holograms"),
        _settings(CrewSettings, data["crews"], "crews"),
        {key: _settings(game.settings_type, data[key], key) for key, game in GAMES.items()},
        assumed,
    )
    for value, _ in rules.packs.chips:
        if value not in rules.chips.denominations:
            reason = Refused("no_such_chip", "There is no chip of {value}.", value=value)
            raise wrong_setting("packs.chips", reason)
    return rules


def overridden(settings: SettingsT, changes: Mapping[str, Any], under: str) -> SettingsT:
    """These settings with some values changed, checked like a rules file."""
    if not changes:
        return settings
    return _settings(type(settings), _merged(to_builtins(settings), changes), under)


def value_at(data: Any, dotted_key: str) -> Any:
    for key in dotted_key.split("."):
        data = data.get(key) if isinstance(data, Mapping) else None
    return data


@lru_cache(maxsize=8)
def parsed_toml(text: str) -> dict[str, Any]:
    """The result is kept, so leave it as it is."""
    # The parser's memory grows with the square of a key's parts.
    bare = _TEXT_OR_COMMENT.sub(lambda skipped: "\n" * skipped[0].count("\n"), text)
    for run in re.finditer(r"[^=,\n]+", bare):
        if run[0].count(".") >= _MOST_KEY_PARTS:
            raise Refused(
                "key_too_deep",
                "The key on line {line} of the rules file has more than {most} parts.",
                line=bare.count("\n", 0, run.start()) + 1,
                most=_MOST_KEY_PARTS,
            )
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        line = int(found[1]) if found else text.count("\n") + 1
        if _CURLY_QUOTE.search(bare.split("\n")[line - 1]):
            raise Refused(
                "rules_curly_quotes",
                "Line {line} of the rules file has curly quotation marks. "
                'Use straight ones, as in "text".',
                line=line,
            ) from error
        raise Refused(
            "rules_not_toml",
            "The rules file is not valid TOML at line {line} ({detail}).",
            line=line,
            detail=str(error).partition(" (at")[0],
        ) from error


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged


def _settings(shape: type[SettingsT], data: object, under: str) -> SettingsT:
    settings = shaped(data, shape, under=under)
    try:
        settings.check()
    except Refused as wrong:
        values = wrong.refusal.values
        values["key"] = f"{under}.{values['key']}"
        raise
    return settings
