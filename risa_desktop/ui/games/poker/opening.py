"""Between hands: who is dealt in, and how the next hand is played."""

from collections.abc import Callable

from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.rules.game import Move
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

Press = Callable[[], object]


def opening_prompt(
    table: AnyTableView,
    start: Move | None,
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
        if note := _about_holograms(table):
            sentence += " " + note
        elif not phones_on and sum(not is_hologram(one.id) for one in start.entrants()) > 1:
            sentence += " " + tr("With phones (Ctrl+P), each guest sees their own cards.")
        return Prompt(sentence, Action(tr("Deal"), "Space", start), others)
    for waiting in table.seats:
        if waiting.barred and waiting.credits:
            return Prompt(waiting.barred.text())
    sentence = tr("Poker needs two players with credits. Scan a badge.")
    if table.holograms.seated:
        sentence = tr("Holograms play only with a guest. Seat one first.")
    elif table.holograms.free and any(each.stakes for each in table.seats):
        sentence = tr("Poker needs two players. Scan a badge, or add a hologram with O.")
    elif note := _about_holograms(table):
        sentence = f"{note} {sentence}"
    return Prompt(sentence, Action(tr("Seat a guest"), "Enter", seat), others)


def _about_holograms(table: AnyTableView) -> str:
    barred, last = table.holograms.barred, table.previous
    if barred and last and any(who.hologram for who in last.who.values()):
        return barred.text()
    lone = table.holograms.seated and sum(bool(seat.stakes) for seat in table.seats) == 1
    if lone and any(table.round.view.terms.bonuses.values()):
        return tr("Bonuses are paid only when two people or more play.")
    return ""
