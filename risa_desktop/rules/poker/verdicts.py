"""A hand's progress and result in words."""

from collections.abc import Callable
from string import ascii_uppercase

from risa_desktop.rules.poker.view import PlayerView, PokerView, PotView
from risa_desktop.rules.poker.wording import hand_name, rank_name
from risa_desktop.words import number, tr, tr_n


def pot_name(index: int, count: int) -> str:
    if count == 1:
        return tr("Pot")
    if index == 0:
        return tr("Main pot")
    return (
        tr("Side pot") if count == 2 else tr("Side pot {letter}", letter=ascii_uppercase[index - 1])
    )


def last_deed(player: PlayerView) -> str:
    """For the line under a name."""
    if player.folded:
        return tr("folded")
    if player.all_in:
        return tr("all in")
    said = {
        "check": tr("check", sense="poker"),
        "call": tr("call", sense="poker"),
        "bet": tr("bet", sense="poker"),
        "raise": tr("raise to {n}", n=player.bet),
    }
    if player.changed is None or player.said:
        return said.get(player.said, "")
    count = len(player.changed)
    return tr_n("{n} new card", "{n} new cards", count) if count else tr("no new cards")


def rank_key(player: PlayerView) -> str:
    """The digit that picks a hand in a ranking: the seat's number, and 0 for the croupier."""
    return str((player.place + 1) % 10)


def takings(player: PlayerView) -> str:
    """For example "pot 24 + bonus 500"."""
    parts = [
        tr("pot {n}", n=player.won) if player.won else "",
        tr("bonus {n}", n=player.bonus) if player.bonus else "",
        tr("{n} back", n=player.back) if player.back else "",
    ]
    return " + ".join(filter(None, parts))


def pot_reason(view: PokerView, pot: PotView) -> str:
    winner = view.player(next(iter(pot.shares)))
    if len(pot.contenders) == 1:
        return tr("the others folded")
    if not (winner and winner.best):
        return tr("the best hand")
    if pot.kicker:
        return tr("{hand}, kicker {rank}", hand=hand_name(winner.best), rank=rank_name(pot.kicker))
    return hand_name(winner.best)


def pot_verdicts(view: PokerView, name: Callable[[str], str]) -> list[tuple[str, str]]:
    """Who takes how much, and why. The pots that one player takes alone are one line."""
    lines: dict[str | int, list[int]] = {}
    for index, pot in enumerate(view.pots):
        lines.setdefault(next(iter(pot.shares)) if len(pot.shares) == 1 else index, []).append(
            index
        )
    verdicts = []
    for indexes in lines.values():
        pot, amount = view.pots[indexes[0]], sum(view.pots[at].amount for at in indexes)
        shares = [f"{name(player)} ({number(share)})" for player, share in pot.shares.items()]
        winners = ", ".join(shares if len(shares) > 1 else map(name, pot.shares))
        title = pot_name(indexes[0], len(view.pots) if len(lines) > 1 else 1)
        if len(indexes) > 1 and len(lines) > 1:
            title = tr("Pots")
        verdicts.append((f"{title} {number(amount)} → {winners}", pot_reason(view, pot)))
    return verdicts


def verdicts_of(view: PokerView, name: Callable[[str], str]) -> list[tuple[str, str]]:
    """The pots' lines, and one for each hand bonus."""
    verdicts = pot_verdicts(view, name)
    for player in view.players:
        if player.bonus and player.best:
            taken = f"{tr('Bonus')} {number(player.bonus)} → {name(player.id)}"
            verdicts.append((taken, hand_name(player.best)))
    return verdicts
