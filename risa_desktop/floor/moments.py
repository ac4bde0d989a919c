"""A table's moments. The felt, the display, the phones and the sounds act these out."""

from typing import Any

from msgspec.structs import replace

from risa_desktop.floor.shown_names import short_name
from risa_desktop.floor.table_view import AnyRoundView, AnyTableView
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.stories import STORIES
from risa_desktop.rules.story import LONGEST_REVEAL_MS, Fate, Moment, Seen, Step
from risa_desktop.words import tr, tr_n


def moment_of(table: AnyTableView, played: AnyRoundView | None = None) -> Moment:
    """What is happening in a round, by default the one on the felt.

    A result stays until the next round's first move. Ask about `table.round` for what comes next.
    """
    played = played or table.shown
    story = STORIES[table.game]
    if played.status in ("due", "paid"):
        return story.result(_seen(table, played))
    moment = story.moment(_seen(table, played))
    too_few = moment.kind == "bets" and _players(table) < story.fewest
    return invitation_of(table) if too_few else moment


def early_wins(table: AnyTableView, played: AnyRoundView) -> tuple[Fate, ...]:
    """Those that need not wait for the round's end."""
    return () if played.correcting else tuple(STORIES[table.game].early_wins(_seen(table, played)))


def invitation_of(table: AnyTableView) -> Moment:
    story, seated = STORIES[table.game], _players(table)
    missing = story.fewest - seated
    if not seated or missing < 1:
        headline = tr("Come and play")
    elif missing > 1:
        headline = tr_n("Looking for {n} more player", "Looking for {n} more players", missing)
    else:
        headline = tr("Looking for a fourth") if seated == 3 else tr("Looking for an opponent")
    return Moment("waiting", headline, story.pitch(table.round.settings))


def free_seats(table: AnyTableView) -> int:
    return max(0, GAMES[table.game].most_seats - len(table.seats))


def reveal_of(
    table: AnyTableView, played: AnyRoundView, before: AnyRoundView | None
) -> tuple[Step[Any], ...]:
    """The steps from `before` to `played`. With real equipment everyone has seen it already."""
    if played.mode != "screen":
        return ()
    earlier = before.view if before and before.id == played.id else None
    steps = tuple(STORIES[table.game].reveal(_seen(table, played), earlier))
    length = sum(step.milliseconds for step in steps)
    if length <= LONGEST_REVEAL_MS:
        return steps
    hurry = LONGEST_REVEAL_MS / length
    return tuple(replace(step, milliseconds=int(step.milliseconds * hurry)) for step in steps)


def _players(table: AnyTableView) -> int:
    """Holograms count once they have a guest to play with."""
    return len(table.seats) + len(table.holograms.seated) if table.seats else 0


def _seen(table: AnyTableView, played: AnyRoundView) -> Seen[Any, Any]:
    def name(player: str | None) -> str:
        seat = table.seat(player)
        who = seat.who if seat else played.who.get(player or "")
        return short_name(who.title) if who else tr("Croupier")

    return Seen(played.view, played.settings, played.mode, played.books, name)
