"""Between hands: who is dealt in, and how the next hand is played."""

from collections.abc import Callable, Set

from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.poker.moves import CROUPIER, Entrant, Start
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

Press = Callable[[], object]


def next_start(table: AnyTableView, sitting_out: Set[str], croupier_plays: bool) -> Start | None:
    """`None` while there are too few players."""
    willing = [seat for seat in table.seats if seat.id not in sitting_out]
    players = [Entrant(seat.player, seat.who.place) for seat in willing if seat.stakes]
    players += [CROUPIER] * croupier_plays
    resting = tuple(seat.id for seat in table.seats if seat.id in sitting_out)
    return Start(tuple(players), resting) if len(players) > 1 else None


def opening_prompt(
    table: AnyTableView,
    start: Start | None,
    others: list[Action],
    seat: Press,
    count: Press,
    phones_on: bool,
) -> Prompt:
    if table.round.mode == "real":
        counting, keeping = tr("Count chips"), tr("Bet on the laptop")
        if start:
            sentence = tr("Deal the cards. The laptop keeps the bets, and pays the pot.")
            main = Action(keeping, "Enter", start)
        elif any(each.stakes for each in table.seats):
            sentence = tr("Poker needs two players with credits. Scan a badge.")
            main = Action(tr("Seat a guest"), "Enter", seat)
        else:
            sentence = tr("Count a hand that was bet with chips, or scan badges to bet credits.")
            return Prompt(sentence, Action(counting, "Enter", count), others)
        return Prompt(sentence, main, [*others, Action(counting, "C", count)])
    if start:
        sentence = tr("Deal the next hand.")
        if not phones_on:
            sentence += " " + tr("With phones (Ctrl+P), each guest sees their own cards.")
        return Prompt(sentence, Action(tr("Deal"), "Space", start), others)
    for waiting in table.seats:
        if waiting.barred and waiting.credits:
            return Prompt(waiting.barred.text())
    sentence = tr("Poker needs two players with credits. Scan a badge.")
    return Prompt(sentence, Action(tr("Seat a guest"), "Enter", seat), others)
