"""All that a phone is told. The page draws it, and knows no game and no sentence of its own."""

from typing import Literal

from msgspec import Struct

Slots = tuple[int, ...]
Look = Literal["", "lit", "dimmed", "rolling"]
Sheet = Literal["cards", "tribbles", "dice"]
Plan = Literal["check", "check_or_fold"]
"""A move that is chosen before the player's turn."""
Unattended = Literal["ready", "here", "hologram", "fill", "no_holograms", "call"]
"""What a guest would otherwise tell the croupier."""
Errand = Literal["sit_out", "come_back", "leave", "stay", "bring", "move", Plan, Unattended]


class Card(Struct, frozen=True, omit_defaults=True):
    name: str
    sheet: Sheet
    cell: tuple[int, int]  # its column and row on that sheet of pictures
    figure: str = ""  # a tribble's value, which the picture leaves out
    look: Look = ""
    hint: str = ""  # said while the card is marked


class Plate(Struct, frozen=True, omit_defaults=True):
    name: str
    place: int | None  # None is the croupier
    amount: str = ""
    note: str = ""
    cards: tuple[Card, ...] = ()
    look: Literal["", "active", "dimmed", "won", "own"] = ""
    face: str = ""  # a hologram's, shown in the stead of its place


class Cell(Struct, frozen=True, omit_defaults=True):
    """One of a few small facts side by side: a figure of the dice card, a tier, an outcome."""

    label: str
    value: str = ""
    note: str = ""
    look: Literal["", "lit", "dimmed", "red", "black", "green"] = ""


class Box(Struct, frozen=True, omit_defaults=True):
    """A printed box of a layout."""

    label: str
    area: tuple[int, int, int, int]  # column, row, width, height
    spot: str
    colour: Literal["", "red", "black", "green"] = ""
    near: tuple[str | None, ...] = ()  # three by three: a tap offers these spots, enlarged


class Place(Struct, frozen=True):
    """Where a chip may go."""

    name: str
    label: str
    pays: str
    at: tuple[float, float]
    covers: tuple[str, ...]  # the spots of the boxes that it wins on


class Layout(Struct, frozen=True):
    """Too large to go with every scene, so the page fetches it once."""

    columns: int
    rows: int
    boxes: tuple[Box, ...]
    places: dict[str, Place]
    wheel: tuple[str, ...]  # the spots of its pockets, clockwise


class Marker(Struct, frozen=True):
    spot: str
    amount: str


class OtherChip(Struct, frozen=True, array_like=True):
    spot: str
    place: int  # of the guest whose it is


class Dial(Struct, frozen=True, omit_defaults=True):
    least: int
    most: int
    start: int
    chips: tuple[int, ...] = ()
    plus: int = 0  # the move costs this on top of the amount
    all_in: int = 0  # the amount that leaves the player nothing
    question: str = ""  # asked before that amount is sent


class Choice(Struct, frozen=True, omit_defaults=True):
    label: str  # `{n}` stands for the dial's amount
    move: int  # its place among the seat's offers
    look: Literal["", "main", "quiet"] = ""
    dial: Dial | None = None
    # Shown only while just these cards of the hand are marked. Where "one" is marked, a choice
    # with two lets the player go on to mark the second.
    marked: Slots | None = None
    card: Card | None = None  # shown in place of the label
    question: str = ""  # asked before it is sent
    note: str = ""  # a second line, where `{cost}` stands for what the move costs
    target: int | None = None  # this one of the felt's `others` is the button
    spot: str | None = None  # "" is any on the layout, which is then the button


class Thrown(Struct, frozen=True):
    """Dice that are still rolling on the table's own felt, if the page has not seen this id."""

    id: str
    held: Slots
    milliseconds: int


class Dartboard(Struct, frozen=True):
    numbers: tuple[int, ...]  # clockwise from the top
    darts: tuple[str, ...]  # the fields that they count in: "T20", "25", "miss"


class Felt(Struct, omit_defaults=True):
    others: tuple[Plate, ...] = ()
    caption: str = ""
    middle: tuple[Card | None, ...] = ()  # None is an empty place
    lines: tuple[str, ...] = ()
    hand: tuple[Card, ...] = ()
    hand_note: str = ""
    marking: Literal["", "one", "many"] = ""  # of the hand's cards that are not dimmed
    marked: Slots = ()  # to begin with
    shown: tuple[Plate, ...] = ()  # open hands or final places, under the middle
    cells: tuple[Cell, ...] = ()
    more: str = ""  # the label of a button that opens the scene's `pages`
    layout: str = ""  # names the game's layout as it stands
    marker: Marker | None = None  # the player's chip on it
    crowd: tuple[OtherChip, ...] = ()
    landed: str = ""  # the spot that has won
    rolling: bool = False  # a wheel is turning, which lies over the layout if there is one
    throw: Thrown | None = None
    dartboard: Dartboard | None = None
    rings: tuple[Literal["waiting", "missed", "hit"], ...] = ()  # round a peg


class Page(Struct, frozen=True, omit_defaults=True):
    """A heading, its paragraphs, and a table whose first row is its header."""

    title: str
    paragraphs: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    lit: int | None = None  # a row of that table


class Action(Struct, frozen=True, omit_defaults=True):
    label: str
    errand: Errand
    urgent: bool = False  # shown under the felt, and not only in the menu
    chosen: bool | None = None  # it is a switch under the felt, which is on or off


class Last(Struct, frozen=True):
    """The player's latest result, which the page can fetch whole."""

    round: str
    line: str


class Clock(Struct, frozen=True):
    id: int  # a new one starts anew
    label: str
    own: bool  # it is this player who has to hurry


class Jolt(Struct, frozen=True):
    """Something that has happened to the player, and that they should feel. Once for each id."""

    id: str
    kind: Literal["win", "fine", "rare", "legend", "poison"]
    title: str = ""
    text: str = ""


class Scene(Struct, omit_defaults=True):
    headline: str
    detail: str = ""
    advice: str = ""  # what to do next, for a player who cannot play on
    news: tuple[str, ...] = ()
    tone: Literal["", "turn", "won", "lost", "even"] = ""
    title: str = ""
    game: str = ""  # its key, which picks the felt's view
    me: Plate | None = None  # None for a phone that has no seat
    felt: Felt | None = None
    choices: tuple[Choice, ...] = ()
    ticket: str = ""  # names what the choices answer, so that a stale tap is caught
    pages: tuple[Page, ...] = ()
    actions: tuple[Action, ...] = ()
    round: str = ""  # whose cards the player holds
    result: str = ""  # the round whose result this is
    suspense: bool = False  # the table is revealing a round in which the player has a stake
    last: Last | None = None
    clock: Clock | None = None
    farewell: str = ""  # the seat has ended: where its credits went
    stays: bool = False  # and there is no next table to go home for
    announcement: str = ""
    jolt: Jolt | None = None
    lesson: Literal["", "new", "known"] = ""  # "new" until the guest has played in this seat
    sheet: Sheet | None = None  # the pictures to fetch ahead


class Frame(Struct, frozen=True):
    at: int  # milliseconds into its picture
    felt: Felt


class Picture(Struct, frozen=True):
    line: str
    about: str  # the spot of the layout that the line speaks of, if it is one
    frames: tuple[Frame, ...]
    examples: tuple[tuple[str, tuple[Card, ...]], ...]  # cards that are held up, with labels


class LessonScenes(Struct, frozen=True):
    me: Plate  # the player whom it follows
    pictures: tuple[Picture, ...]
    milliseconds: int  # of each
    layout: Layout | None


class Brand(Struct, frozen=True):
    """What a page shows of the occasion."""

    name: str
    logo: str  # names the picture as it stands; nothing if there is none


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    ticket: str
    move: int
    amount: int | None = None
    spot: str | None = None
