"""Rounds and entries of the ledger, as lines of the journal."""

from collections.abc import Mapping

from risa_desktop.floor.names import folded, mystery_guest
from risa_desktop.floor.past import PastRound
from risa_desktop.office.requests.journal import LedgerLine
from risa_desktop.office.times import clock
from risa_desktop.rules.game import is_guest
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.entry_kinds import ENTRY_KINDS
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.listing import Column, Line, Tinted, gain_or_loss
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.wallet.accounts import kind_of
from risa_desktop.words import later, number, signed, tr

_ACCOUNTS = {
    "house": later("house"),
    "chips": later("chips"),
    "wallet": later("wallet"),
    "advance": later("advance"),
    "transit": later("on the way"),
    "seat": later("seat"),
    "round": later("round"),
}


def ending_of(played: PastRound) -> str:
    """Nothing for a round that simply stands."""
    endings = {"paid": "", "corrected": tr("corrected")}
    ending = endings.get(played.status, tr("voided"))
    return ", ".join(filter(None, (tr("a correction") if played.corrects else "", ending)))


def round_columns() -> list[Column]:
    return [
        Column(tr("Time"), 0.8),
        Column(tr("Round"), 2),
        Column(tr("Table"), 2.6),
        Column(tr("Croupier"), 1.6),
        Column(tr("Players"), 8),
        Column(tr("House"), 1.6, True),
    ]


def round_line(played: PastRound, station_names: Mapping[str, str], sought: str) -> Line[str]:
    """Not all players may fit, so those whose name is `sought` come first."""
    guests = {player: book for player, book in played.books.items() if is_guest(player)}
    players = [f"{name_of(played.who.get(one))} {signed(book.net)}" for one, book in guests.items()]
    if words := folded(sought).split():
        players.sort(key=lambda player: -sum(word in folded(player) for word in words))
    players += [who.title for who in played.who.values() if who.hologram]
    table = short_title(played.game)
    if len(station_names) > 1:
        table += f" · {station_names.get(played.station, played.station)}"
    listed, ending = ",  ".join(players), ending_of(played)
    if played.status == "paid":
        result = gain_or_loss(-sum(book.net for book in guests.values()))
        end = Tinted(f"({ending})  {listed}" if ending else listed, theme.TEXT), result
    else:
        end = Tinted(listed, theme.DIM), Tinted(ending, theme.BAD)
    start = clock(played.time), Tinted(played.id, theme.DIM), table, played.operator
    return Line(played.id, (*start, *end))


def entry_columns() -> list[Column]:
    return [
        Column(tr("Time"), 0.9),
        Column(tr("Entry"), 3),
        Column(tr("Guest"), 3.2),
        Column(tr("From and to"), 3.2),
        Column(tr("Round, or note"), 3.6),
        Column(tr("Entered by"), 1.7),
        Column(tr("Credits"), 1.3, True),
    ]


def entry_line(entry: LedgerLine) -> Line[tuple[int, str | None]]:
    way = " → ".join(tr(_ACCOUNTS[kind_of(account)]) for account in (entry.source, entry.target))
    about = " · ".join(
        filter(None, (entry.game and short_title(entry.game), entry.round, entry.note))
    )
    guest = mystery_guest(entry.ending) if entry.ending else entry.name or entry.nickname or ""
    return Line(
        (entry.id, entry.round if entry.game else None),
        (
            clock(entry.time),
            tr(ENTRY_KINDS[entry.kind]),
            guest,
            Tinted(way, theme.DIM),
            Tinted(about, theme.DIM),
            entry.operator,
            Tinted(number(entry.credits), theme.PEACH),
        ),
    )
