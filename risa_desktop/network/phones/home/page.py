"""What a home page is told, in its phone's language."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from risa_desktop.floor.bank.guests.guests import marks_in
from risa_desktop.floor.bank.settings import TableNotice
from risa_desktop.floor.shown_names import shown_name, spoken
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.home.hall import Hall, OwnRound
from risa_desktop.network.phones.links import page_at
from risa_desktop.network.phones.page_words import home_words
from risa_desktop.network.phones.scene import Brand, Cell
from risa_desktop.network.phones.web import brand_of
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import game_title
from risa_desktop.words import number, signed, tr, tr_n


class Line(Struct, frozen=True, omit_defaults=True):
    name: str
    amount: str = ""
    note: str = ""
    lead: str = ""
    look: Literal["", "lit", "dimmed", "won", "lost"] = ""


class Wallet(Struct, frozen=True):
    name: str
    credits: str
    where: str
    facts: tuple[Cell, ...]
    rounds: tuple[Line, ...]
    cards: tuple[tuple[str, tuple[Cell, ...]], ...]


class SeatLink(Struct, frozen=True):
    label: str
    page: str
    key: str


class GameLink(Struct, frozen=True):
    key: str
    title: str


class Home(Struct, omit_defaults=True):
    occasion: Brand
    words: dict[str, str]
    advice: str = ""
    closed: bool = False  # no code is taken
    announcement: str = ""
    wallet: Wallet | None = None  # None for a phone that has no pass
    seat: SeatLink | None = None
    tables: tuple[Line, ...] = ()
    leaders: tuple[Line, ...] = ()
    frozen: str = ""
    games: tuple[GameLink, ...] = ()
    tag: str = ""  # of all the above
    refusal: str = ""


def front_door(hall: Hall, *, had_pass: bool) -> Home:
    if not hall.on:
        advice = tr("Phones are off just now. Your badge works at every table.")
    elif had_pass:
        advice = tr(
            "This phone no longer opens a wallet. Type the code from the strip of your badge "
            "again, or ask the cashier."
        )
    else:
        advice = tr("Type the code from the strip of your badge. No strip? Ask the cashier.")
    return Home(brand_of(hall.occasion), home_words(), advice, closed=not hall.on)


def home_of(hall: Hall, holder: Any, rounds: Sequence[OwnRound], phone: str) -> Home:
    """`phone` is its address."""
    return Home(
        brand_of(hall.occasion),
        home_words(),
        _advice(hall, holder),
        announcement=hall.announcement,
        wallet=_wallet(hall, holder, rounds),
        seat=_seat(hall, holder, phone),
        tables=tuple(_tables(hall)),
        leaders=tuple(
            Line(
                spoken(each.name),
                number(each.credits),
                lead=str(each.place),
                look="lit" if each.guest == holder.id else "",
            )
            for each in hall.leaders
        ),
        frozen="" if hall.frozen_places is None else tr("The standings are frozen until the end."),
        games=tuple(GameLink(key, game_title(key)) for key in hall.rules.on_offer),
    )


def table_page(notice: TableNotice, phone: str) -> str:
    """Of a laptop on several networks, the address that is most like the phone's."""

    def likeness(host: str) -> list[bool]:
        return [own == other for own, other in zip(host.split("."), phone.split("."), strict=False)]

    host = max(notice.hosts, key=likeness, default="")
    return page_at(host, notice.port) if host else ""


def _wallet(hall: Hall, holder: Any, rounds: Sequence[OwnRound]) -> Wallet:
    place, packs = hall.place_of(holder), max(0, hall.rules.packs.per_guest - holder.packs)
    if hall.frozen_places is not None:
        among = tr("frozen")
    else:
        among = tr("hidden from others") if holder.unlisted else tr("of {n}", n=len(hall.credits))
    facts = (
        Cell(tr("Place"), f"{place}." if place else "–", among),
        Cell(tr("Packs left"), str(packs), tr("{n} each", n=hall.rules.packs.credits)),
        Cell(tr("Coupon"), "1" if holder.coupon else "0", look="lit" if holder.coupon else ""),
    )
    name = spoken(shown_name(holder.name, holder.nickname, holder.shown))
    lines = tuple(map(_round, rounds))
    return Wallet(
        name,
        number(holder.credits),
        _where(hall, holder),
        facts,
        lines,
        tuple(_cards(hall, holder)),
    )


def _where(hall: Hall, holder: Any) -> str:
    seat = hall.seats.get(holder.id)
    if seat and (table := hall.tables.get(seat.station)):
        return tr("Your credits are with you at {table}", table=table.name)
    return tr("Credits in your wallet")


def _round(played: OwnRound) -> Line:
    if played.status != "paid":
        return Line(game_title(played.game), note=tr("voided"), look="dimmed")
    look: Literal["", "won", "lost"] = "won" if played.net > 0 else "lost" if played.net else ""
    return Line(game_title(played.game), signed(played.net), look=look)


def _cards(hall: Hall, holder: Any) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    for game in GAMES:
        if card := phone_game(game).card:
            marks = [mark.mark for mark in marks_in(holder) if mark.game == game]
            yield tr("{game}: my card", game=game_title(game)), card(hall.rules.games[game], marks)


def _advice(hall: Hall, holder: Any) -> str:
    if not holder.packs:
        return tr("Check in at the cashier for your starter pack.")
    if not play_goes_on(hall.stage):
        chips = holder.chips_out > 0 and hall.stage != "closed"
        return tr("Play is over. Hand in your chips.") if chips else tr("Play is over. Thank you!")
    if holder.coupon:
        return tr("You hold a coupon. The cashier gives you a starter pack for it.")
    if holder.credits:
        return ""
    if holder.packs >= hall.rules.packs.per_guest:
        return tr("Your wallet is empty, and you have drawn all your starter packs.")
    where = [
        table.name
        for table in hall.tables.values()
        if table.in_reach and (game := GAMES.get(table.notice.game)) and game.gives_coupons
    ]
    if holder.chips_out > 0:
        advice = tr("Once your chips are gone too, win a coupon for a new pack at the darts.")
    else:
        advice = tr("Out of credits? Go to the darts, and win a coupon for a new starter pack.")
    return f"{advice} ({', '.join(where)})" if where else advice


def _seat(hall: Hall, holder: Any, phone: str) -> SeatLink | None:
    seat = hall.seats.get(holder.id)
    table = hall.tables.get(seat.station) if seat else None
    if not (seat and table and (page := table_page(table.notice, phone))):
        return None
    return SeatLink(
        tr("To my seat: {game}", game=game_title(seat.game)), page, hall.keys[holder.id]
    )


def _tables(hall: Hall) -> Iterator[Line]:
    """Those with room come first."""
    open_games = [
        (max(0, GAMES[game].most_seats - table.seated[game]), game, table.name)
        for table in hall.tables.values()
        if table.in_reach and play_goes_on(hall.stage)
        for game in GAMES
        if game == table.notice.game or table.seated[game]
    ]
    for free, game, name in sorted(open_games, key=lambda each: not each[0]):
        room = tr_n("{n} seat free", "{n} seats free", free) if free else tr("full")
        yield Line(game_title(game), room, name, look="won" if free else "dimmed")
