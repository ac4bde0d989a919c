"""What a home page is told, in its phone's language."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from risa_desktop.floor.bank.guests.guests import marks_in
from risa_desktop.floor.bank.settings import TableNotice
from risa_desktop.floor.names import station_title
from risa_desktop.floor.shown_names import shown_name, spoken
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.home import finale
from risa_desktop.network.phones.home.hall import Hall, OwnRound
from risa_desktop.network.phones.links import page_at
from risa_desktop.network.phones.next_step import when_broke
from risa_desktop.network.phones.page_words import home_words
from risa_desktop.network.phones.scene import Brand, Cell
from risa_desktop.network.phones.web import brand_of
from risa_desktop.office.requests.hall_board import CREWS
from risa_desktop.office.requests.night import Night
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Record
from risa_desktop.rules.titles import game_title
from risa_desktop.words import number, ordinal, signed, tr, tr_n


class Own(NamedTuple):
    """What is read from the bank for one guest alone."""

    rounds: Sequence[OwnRound]
    games: Sequence[str]  # in which they have finished a round
    night: Night | None  # once the standings are final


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
    place: int | None  # while it can still change, so that the page can tell of a climb
    beginner: bool  # has credits, and has yet to sit down
    crew: str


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
    standing: str = ""  # says that the leaders are frozen, or final
    games: tuple[GameLink, ...] = ()
    crews: tuple[Line, ...] = ()
    tickets: finale.Tickets | None = None
    won: tuple[Cell, ...] = ()
    night: finale.NightCard | None = None
    tag: str = ""  # of all the above
    refusal: str = ""


def front_door(hall: Hall, *, had_pass: bool) -> Home:
    if not hall.on:
        advice = tr("Phones are off just now. Your badge works at every table.")
    elif had_pass:
        advice = tr(
            "This phone no longer opens a wallet. Ask the cashier for a new code, and type it here."
        )
    else:
        advice = tr("Type the code from the strip of your badge. No strip? Ask the cashier.")
    return Home(brand_of(hall.occasion), home_words(), advice, closed=not hall.on)


def home_of(hall: Hall, holder: Any, own: Own, phone: str) -> Home:
    """`phone` is its address."""
    return Home(
        brand_of(hall.occasion),
        home_words(),
        " ".join(_advice(hall, holder)),
        announcement=hall.announcement,
        wallet=_wallet(hall, holder, own.rounds),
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
        standing=_standing(hall),
        games=tuple(GameLink(key, game_title(key)) for key in hall.rules.on_offer),
        crews=tuple(
            Line(
                crew.name,
                number(crew.score),
                lead=str(crew.place),
                look="lit" if crew.name == holder.crew else "",
            )
            for at, crew in enumerate(hall.crews)
            if at < CREWS or crew.name == holder.crew
        ),
        tickets=finale.tickets_of(hall, holder, own.games),
        won=tuple(finale.prizes_won(hall, holder)),
        night=finale.night_card(hall, holder, own.night) if own.night else None,
    )


def table_page(notice: TableNotice, phone: str) -> str:
    """Of a laptop on several networks, the address that is most like the phone's."""

    def likeness(host: str) -> list[bool]:
        return [own == other for own, other in zip(host.split("."), phone.split("."), strict=False)]

    host = max(notice.hosts, key=likeness, default="")
    return page_at(host, notice.port) if host else ""


def _wallet(hall: Hall, holder: Any, rounds: Sequence[OwnRound]) -> Wallet:
    packs = max(0, hall.rules.packs.per_guest - holder.packs)
    facts = (
        _place(hall, holder),
        Cell(tr("Packs left"), str(packs), tr("{n} each", n=hall.rules.packs.credits)),
        Cell(tr("Coupon"), "1" if holder.coupon else "0", look="lit" if holder.coupon else ""),
    )
    name = spoken(shown_name(holder.name, holder.nickname, holder.shown))
    lines = tuple(map(_round, rounds))
    return Wallet(
        name,
        number(holder.worth),
        _where(hall, holder),
        facts,
        lines,
        tuple(_cards(hall, holder)),
        hall.place_of(holder) if hall.frozen_places is None else None,
        bool(holder.worth and play_goes_on(hall.stage) and not (rounds or holder.id in hall.seats)),
        finale.crew_line(hall, holder),
    )


def _place(hall: Hall, holder: Any) -> Cell:
    if holder.out_of_competition:
        return Cell(tr("Out of competition"), "–")
    place = ordinal(n) if (n := hall.place_of(holder)) else "–"
    if hall.frozen_places is not None:
        return Cell(tr("Frozen place"), place, tr("not final"))
    among = tr("hidden from others") if holder.unlisted else tr("of {n}", n=len(hall.credits))
    if hall.is_final:
        return Cell(tr("Final place"), place, among, "lit")
    return Cell(tr("Place so far"), place, among)


def _standing(hall: Hall) -> str:
    if hall.frozen_places is not None:
        return tr("The standings are frozen as they stood a while ago. The final ones may differ.")
    return tr("These are the final standings.") if hall.is_final else ""


def _where(hall: Hall, holder: Any) -> str:
    seat = hall.seats.get(holder.id)
    if not (seat and (table := hall.tables.get(seat.station))):
        return tr("Credits in your wallet")
    staked = ", " + tr("{n} of them staked", n=seat.at_stake) if seat.at_stake else ""
    if holder.wallet:
        return (
            tr(
                "{seat} at {table}, and {wallet} in your wallet",
                seat=holder.worth - holder.wallet,
                table=station_title(table.name),
                wallet=holder.wallet,
            )
            + staked
        )
    return tr("Your credits are with you at {table}", table=station_title(table.name)) + staked


def _undone(played: OwnRound) -> str:
    if played.status == "corrected":
        return tr("replaced by a corrected result")
    if played.net > 0:
        return tr("voided, so your win of {n} went back", n=played.net)
    return tr("voided, so you got {n} back", n=-played.net) if played.net else tr("voided")


def _round(played: OwnRound) -> Line:
    if played.status != "paid":
        return Line(game_title(played.game), note=_undone(played), look="dimmed")
    look: Literal["", "won", "lost"] = "won" if played.net > 0 else "lost" if played.net else ""
    return Line(game_title(played.game), signed(played.net), look=look)


def _cards(hall: Hall, holder: Any) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    for game in GAMES:
        if card := phone_game(game).card:
            marks = [mark.mark for mark in marks_in(holder) if mark.game == game]
            yield tr("{game}: my card", game=game_title(game)), card(hall.rules.games[game], marks)


def _advice(hall: Hall, holder: Any) -> Iterator[str]:
    if not holder.packs:
        yield tr("Check in at the cashier for your starter pack.")
    elif not play_goes_on(hall.stage):
        chips = holder.chips_out > 0 and hall.stage != "closed"
        yield tr("Play is over. Hand in your chips.") if chips else tr("Play is over. Thank you!")
        if holder.worth != holder.credits:
            yield tr("Your place counts the {n} that you had at closing.", n=holder.credits)
    else:
        if hall.stage == "last_round":
            yield tr("The tables are playing their last round.")
        if holder.coupon or not holder.worth:
            drawn = holder.packs >= hall.rules.packs.per_guest
            record = Record((), drawn, bool(holder.coupon), holder.chips_out)
            yield when_broke(record, hall.darts).advice
    seat = hall.seats.get(holder.id)
    table = hall.tables.get(seat.station) if seat else None
    if table and not table.in_reach:
        yield tr(
            "{table} cannot be reached just now, so this amount may be out of date. "
            "Your credits are safe there.",
            table=station_title(table.name),
        )
    elif table and holder.wallet and play_goes_on(hall.stage):
        yield tr("The menu at your seat brings the rest of your credits there.")


def _seat(hall: Hall, holder: Any, phone: str) -> SeatLink | None:
    seat = hall.seats.get(holder.id)
    table = hall.tables.get(seat.station) if seat else None
    if not (seat and table and (page := table_page(table.notice, phone))):
        return None
    return SeatLink(
        tr("To my seat: {game}", game=game_title(seat.game)), page, hall.keys[holder.id]
    )


def _tables(hall: Hall) -> Iterator[Line]:
    """Each with the game that its code seats a guest at. Those with room come first."""
    open_games = [
        (max(0, GAMES[game].most_seats - table.seated[game]), game, station_title(table.name))
        for table in hall.tables.values()
        if table.in_reach and play_goes_on(hall.stage)
        if (game := table.notice.game) in GAMES
    ]
    for free, game, name in sorted(open_games, key=lambda each: not each[0]):
        room = tr_n("{n} seat free", "{n} seats free", free) if free else tr("full")
        yield Line(game_title(game), room, name, look="won" if free else "dimmed")
