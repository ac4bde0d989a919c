"""Rounds that have ended, as the bank and a table both keep them."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain, count, islice
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Executable, Table, bindparam, func, select

from risa_desktop.floor.facts import Cancelled, Fact, Moved, Play, Seated, Settled, Voided, body_of
from risa_desktop.floor.names import nameless_ending
from risa_desktop.floor.shown_names import shown_name
from risa_desktop.floor.table_view import AnyRoundView, RoundView, Who, who_of_holograms
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Position, is_guest
from risa_desktop.rules.round import AnyRound, begin
from risa_desktop.wallet import ledger
from risa_desktop.wallet.ledger import Event
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import badges, rounds, sittings

Ending = Literal["paid", "voided", "corrected", "cancelled"]
"""`voided` and `corrected` were paid first. `cancelled` was voided before it was paid."""

_PAGE = 100
_ADD_ROUND = Prepared(rounds.insert().inline())
_ROUND = Prepared(select(rounds).where(rounds.c.id == bindparam("id")))
_AMONG = sittings.c.id.in_(bindparam("ids", expanding=True))
_ELSEWHERE = select(sittings.c.id).where(_AMONG, sittings.c.game != bindparam("game"))


class PastRound(Struct, frozen=True):
    id: str
    station: str
    game: str
    time: int
    operator: str
    status: Ending
    outcome: str
    reason: str
    corrects: str | None
    books: dict[str, Position]
    who: dict[str, Who]
    play: Play  # holds hidden cards: show it through `view` and `steps` alone

    def view(self) -> AnyRoundView:
        return self._seen(self.play.replayed(), last=True)

    def steps(self) -> list[AnyRoundView]:
        """What a spectator saw after each move that changed the felt."""
        whole = self.play.replayed()
        played, steps = begin(whole.game, whole.settings, whole.mode), list[AnyRoundView]()
        for made, move in enumerate(whole.moves, 1):
            played = played.play(move)
            seen = self._seen(played, last=made == len(whole.moves))
            if steps and steps[-1].view == seen.view:
                steps.pop()
            steps.append(seen)
        return steps

    def _seen(self, played: AnyRound, *, last: bool) -> AnyRoundView:
        return RoundView(
            self.id,
            f"{self.id}/{len(played.moves)}",
            "live" if not last else "paid" if self.status == "paid" else "voided",
            played.mode,
            played.settings,
            played.game.view(played.state, None),
            (),
            played.books,
            self.who,
        )


def index_row(station: str, event: Event, fact: Settled | Cancelled, play: Play) -> dict[str, Any]:
    settled = isinstance(fact, Settled)
    books = fact.books if isinstance(fact, Settled) else {}
    guests = [position for player, position in books.items() if is_guest(player)]
    return {
        "id": fact.round,
        "station": station,
        "game": play.game,
        "seq": event.seq,
        "time": event.time,
        "operator": event.operator,
        "status": "paid" if settled else "cancelled",
        "outcome": getattr(fact, "outcome", ""),
        "reason": getattr(fact, "reason", ""),
        "staked": sum(position.staked for position in guests),
        "returned": sum(position.returned for position in guests),
        "corrects": getattr(fact, "corrects", None),
        "voided_by": None if settled else event.operator,
    }


def index(db: Connection, station: str, event: Event, fact: Fact) -> None:
    """Keep the `rounds` table in step with the journal."""
    if isinstance(fact, Settled | Cancelled) and fact.play:
        _ADD_ROUND.run(db, index_row(station, event, fact, fact.play))
    if isinstance(fact, Settled) and fact.corrects:
        undone, values = fact.corrects, {"status": "corrected", "reason": fact.reason}
    elif isinstance(fact, Voided):
        undone, values = fact.round, {"status": "voided", "reason": fact.reason}
    else:
        return
    db.execute(rounds.update().where(rounds.c.id == undone), values | {"voided_by": event.operator})


def round_row(db: Connection, round_id: str) -> Any:
    return _ROUND.first(db, id=round_id)


def paid_round(db: Connection, round_id: str) -> Settled:
    """A round that may still be voided or corrected."""
    row = round_row(db, round_id)
    if row is None:
        raise no_such_round(round_id)
    fact = _ending(db, row)
    if row.status != "paid" or not isinstance(fact, Settled):
        raise Refused("already_voided", "Round {round} has been voided already.", round=round_id)
    return fact


def no_such_round(round_id: str) -> Refused:
    return Refused("no_such_round", "There is no round {round}.", round=round_id)


def past_rounds(
    db: Connection, people: Table, *conditions: ColumnElement[bool], limit: int
) -> list[PastRound]:
    """The last booked first. `people` is the table that holds this database's names."""
    query = select(rounds).where(*conditions).order_by(rounds.c.number.desc()).limit(limit)
    return [_past(db, people, row) for row in db.execute(query).all()]


def as_played(
    db: Connection, people: Table, game: str, limit: int, skip: int = 0
) -> list[PastRound]:
    """A game's rounds, the last played first. A correction stands just before what it corrects."""
    rows = islice(_as_played(db, game), skip, skip + limit)
    return [_past(db, people, row) for row in rows]


def recent_outcomes(db: Connection, game: str, limit: int) -> list[str]:
    """Of the paid rounds, the last played first."""
    paid = (row.outcome for row in _as_played(db, game) if row.status == "paid")
    return list(islice(paid, limit))


def _as_played(db: Connection, game: str) -> Iterator[Any]:
    played = select(rounds).where(rounds.c.game == game, rounds.c.corrects.is_(None))
    query = page = played.order_by(rounds.c.number.desc()).limit(_PAGE)
    while rows := db.execute(page).all():
        for row in rows:
            yield from reversed(_corrections(db, row))
        page = query.where(rounds.c.number < rows[-1].number)


def _past(db: Connection, people: Table, row: Any) -> PastRound:
    fact = _ending(db, row)
    assert fact.play
    books = fact.books if isinstance(fact, Settled) else dict(fact.play.replayed().books)
    listed = {name: row._mapping[name] for name in PastRound.__struct_fields__[:-3]}
    return PastRound(**listed, books=books, who=who_played(db, people, row, books), play=fact.play)


def last_played(db: Connection, game: str) -> AnyRound:
    """The game's newest round as it stands now, however many older ones were corrected since."""
    of_game = select(rounds).where(rounds.c.game == game).order_by(rounds.c.number.desc()).limit(1)
    row = db.execute(of_game.where(rounds.c.corrects.is_(None))).one()
    play = _ending(db, row).play
    if play and play.mode == "real":  # on screen, the cards that were dealt stay dealt
        play = _ending(db, _as_it_stands(db, row)).play
    assert play
    return play.replayed()


def latest_reason(db: Connection, round_id: str) -> str:
    """Why this round, or the last of its corrections, was changed."""
    row = round_row(db, round_id)
    return str(_as_it_stands(db, row).reason) if row else ""


def _as_it_stands(db: Connection, row: Any) -> Any:
    return _corrections(db, row)[-1]


def _corrections(db: Connection, row: Any) -> list[Any]:
    """The round itself, and then each of its corrections."""
    line = [row]
    while (last := line[-1]).status == "corrected":
        later = rounds.c.game == last.game, rounds.c.number > last.number  # for the index
        line.append(db.execute(select(rounds).where(*later, rounds.c.corrects == last.id)).one())
    return line


def who_played(db: Connection, people: Table, row: Any, players: Collection[str]) -> dict[str, Who]:
    """In the seats that they had then: a sitting's place changes when it moves to a new game."""
    who = who_sat(db, people, players)
    moved = set(db.scalars(_ELSEWHERE, {"ids": list(who), "game": row.game}))
    places = Counter(each.place for each in who.values())
    unsure = [one for one in who if is_guest(one) and (one in moved or places[who[one].place] > 1)]
    taken = {each.place for player, each in who.items() if player not in unsure}
    then = {player: _place_then(db, row, player) for player in unsure}
    for player in sorted(unsure, key=lambda one: then[one] is None):
        # A correction may have given a stake to one who had no seat at this game.
        place = next(at for at in chain([then[player]], count()) if at not in {None, *taken})
        assert place is not None
        who[player] = replace(who[player], place=place)
        taken.add(place)
    return who


def _place_then(db: Connection, row: Any, sitting: str) -> int | None:
    # Only the facts of sitting down and of moving over have these two fields.
    event = ledger.last_event_with(db, row.station, row.seq, f'"{sitting}","game":"{row.game}"')
    fact = body_of(event).fact if event else None
    return fact.place if isinstance(fact, Seated | Moved) else None


def who_sat(db: Connection, people: Table, players: Collection[str]) -> dict[str, Who]:
    return who_of_holograms(players) | {
        row.id: Who(
            shown_name(row.name, row.nickname, row.shown),
            row.place,
            nameless_ending(row.name, row.nickname, row.badge),
        )
        for row in db.execute(_sitters(people), {"ids": list(players)})
    }


@cache
def _sitters(people: Table) -> Executable:
    """Building it takes longer than running it, and a list of rounds runs it for each."""
    badge = select(func.min(badges.c.code)).where(badges.c.guest == people.c.id, ~badges.c.retired)
    worn = people.c.get("badge", badge.scalar_subquery()).label("badge")
    return (
        select(sittings.c.id, sittings.c.place, *people.c["name", "nickname", "shown"], worn)
        .outerjoin(people, people.c.id == sittings.c.guest)
        .where(_AMONG)
    )


def _ending(db: Connection, row: Any) -> Settled | Cancelled:
    event = ledger.event_at(db, row.station, row.seq)
    fact = body_of(event).fact if event else None
    if not isinstance(fact, Settled | Cancelled):
        raise no_such_round(row.id)
    return fact
