"""All that a phone is told. The page draws it, and knows no game and no sentence of its own."""

from typing import Literal

from msgspec import Struct

Slots = tuple[int, ...]


class Card(Struct, frozen=True, omit_defaults=True):
    name: str
    sheet: Literal["cards", "tribbles"]
    cell: tuple[int, int]  # its column and row on that sheet of pictures
    figure: str = ""  # a tribble's value, which the picture leaves out
    look: Literal["", "lit", "dimmed"] = ""
    hint: str = ""  # said while the card is marked


class Plate(Struct, frozen=True, omit_defaults=True):
    name: str
    place: int | None  # None is the croupier
    amount: str = ""
    note: str = ""
    cards: tuple[Card, ...] = ()
    look: Literal["", "active", "dimmed"] = ""


class Dial(Struct, frozen=True):
    least: int
    most: int
    start: int


class Choice(Struct, frozen=True, omit_defaults=True):
    label: str  # `{n}` stands for the dial's amount
    move: int  # its place among the seat's offers
    look: Literal["", "main", "quiet"] = ""
    dial: Dial | None = None
    marked: Slots | None = None  # shown only while just these cards of the hand are marked
    card: Card | None = None  # shown in place of the label
    question: str = ""  # asked before it is sent


class Felt(Struct, omit_defaults=True):
    others: tuple[Plate, ...] = ()
    caption: str = ""
    middle: tuple[Card | None, ...] = ()  # None is an empty place
    lines: tuple[str, ...] = ()
    hand: tuple[Card, ...] = ()
    hand_note: str = ""
    marking: Literal["", "one", "many"] = ""  # of the hand's cards that are not dimmed


class Scene(Struct, omit_defaults=True):
    headline: str
    detail: str = ""
    tone: Literal["", "turn", "won", "lost", "even"] = ""
    title: str = ""
    me: Plate | None = None  # None for a phone that has no seat
    felt: Felt | None = None
    choices: tuple[Choice, ...] = ()
    ticket: str = ""  # names what the choices answer, so that a stale tap is caught


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    ticket: str
    move: int
    amount: int | None = None
