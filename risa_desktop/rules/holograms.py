"""Holograms: players whom the laptop plays, where a table lacks people."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from risa_desktop.refusal import Refused
from risa_desktop.words import later, tr

Manner = Literal["careful", "bold", "bluffer"]
_MANNER_NAMES: dict[Manner, str] = {
    "careful": later("careful"),
    "bold": later("bold"),
    "bluffer": later("a bluffer"),
}

CAST: dict[str, Manner] = {
    "lumen": "careful",
    "nova": "bold",
    "echo": "bluffer",
    "orbit": "careful",
    "kvark": "bold",
    "pixel": "bluffer",
    "zenit": "careful",
    "foton": "bold",
    "neon": "bluffer",
    "vektor": "careful",
}
"""One for each chair of the largest table. Rounds store these keys, so none ever goes."""

CROUPIERS_PLACE = -1
PREFIX = "hologram:"


class Hologram(NamedTuple):
    key: str  # in `CAST`
    place: int

    @property
    def id(self) -> str:
        """Its player id. It has no sitting to look up, so the id says all there is to know."""
        return f"{PREFIX}{self.key}:{self.place}"

    @property
    def name(self) -> str:
        return f"Holo-{self.key.capitalize()}"

    @property
    def manner(self) -> Manner:
        return CAST[self.key]


_EVERY_SEATED = (Hologram(key, place) for key in CAST for place in range(-1, len(CAST)))
_BY_ID = {hologram.id: hologram for hologram in _EVERY_SEATED}


def hologram_of(player: str | None) -> Hologram | None:
    return _BY_ID.get(player or "")


def is_hologram(player: object) -> bool:
    return isinstance(player, str) and player in _BY_ID


def manner_of(player: str | None) -> str:
    """For the line under a name. It is empty for a person."""
    hologram = hologram_of(player)
    return tr(_MANNER_NAMES[hologram.manner]) if hologram else ""


def check_company(players: Collection[str], guests: int, *, on_screen: bool) -> None:
    """What every game asks of a round that holograms enter."""
    cast = [hologram.key for hologram in filter(None, map(hologram_of, players))]
    if cast and not on_screen:
        raise only_on_screen()
    if cast and not guests:
        raise Refused("holograms_alone", "Holograms play only with a guest. Seat one first.")
    if len(set(cast)) < len(cast):
        raise Refused("hologram_twice", "A hologram plays in one seat only.")


def forbidden() -> Refused:
    return Refused("holograms_forbidden", "The house rules allow no holograms tonight.")


def only_on_screen() -> Refused:
    return Refused("holograms_on_screen", "Holograms cannot hold real cards. They play on screen.")
