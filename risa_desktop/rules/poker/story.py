"""Poker for those who watch."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from risa_desktop.rules.poker.chances import chances
from risa_desktop.rules.poker.ranking import Category, best_hand, standing
from risa_desktop.rules.poker.state import BOARD_CARDS
from risa_desktop.rules.poker.verdicts import last_deed, pot_reason, pot_verdicts, takings
from risa_desktop.rules.poker.view import PlayerView, PokerView, PotView
from risa_desktop.rules.poker.wording import category_name, hand_name
from risa_desktop.rules.story import Fate, Moment, Rarity, Seen, Step, Story, result
from risa_desktop.words import signed, tr, tr_n

_HAND_MS, _EACH_CARD_MS, _NAMED_MS = 200, 110, 1200
_ALL_IN_MS, _CARD_MS, _CHANCES_MS = 1200, 800, 1500
_CLOSE = 0.02
_RARITIES: dict[Category, Rarity] = {
    "royal_flush": Rarity.LEGEND,
    "straight_flush": Rarity.LEGEND,
    "four_of_a_kind": Rarity.RARE,
    "full_house": Rarity.FINE,
}
_Seen = Seen[Any, PokerView]


class PokerStory(Story[Any, PokerView]):
    fewest = 2

    def moment(self, seen: _Seen) -> Moment:
        view = seen.view
        if view.phase == "empty":
            return Moment("bets", tr("Ready for the next hand"), self.pitch(seen.settings))
        staked = sum(each.put_in - each.back for each in view.players) + view.pot_bonus
        lying = any(each.bet for each in view.players)
        pot = tr("Pot and bets: {n}", n=staked) if lying else tr("In the pot: {n}", n=staked)
        if player := view.player(view.turn):
            return Moment("turn", _facing(view, player, seen.name(player.id)), pot, player.id)
        if view.phase == "show":
            return Moment("playing", tr("Cards on the table"), pot)
        return Moment("playing", tr("The cards are dealt"), pot)

    def reveal(self, seen: _Seen, before: PokerView | None) -> Iterator[Step[PokerView]]:
        view = seen.view
        shown = [player.id for player in view.players if player.shown]
        if view.phase != "done" or not shown or (before and before.phase == "done"):
            return
        laid = len(before.board) if before else 0
        if laid < len(view.board):
            yield from _run_out(seen, shown, laid)
            return
        for count in range(1, len(shown) + 1):
            so_far = _so_far(view, shown[:count], laid)
            player = so_far.player(shown[count - 1])
            assert player and player.best
            shows = Moment("reveal", tr("{name} shows…", name=seen.name(player.id)), "", player.id)
            yield Step("hand", _HAND_MS + _EACH_CARD_MS * len(player.cards), so_far, shows)
            says = f"{seen.name(player.id)} · {hand_name(player.best)}"
            named = Moment("reveal", says, _standing(seen, so_far, player), player.id)
            yield Step("pause", _NAMED_MS, so_far, named)

    def result(self, seen: _Seen) -> Moment:
        view = seen.view
        fates = [_fate(seen, each) for each in sorted(view.players, key=lambda one: one.folded)]
        takers = list(dict.fromkeys(player for pot in view.pots for player in pot.shares))
        if len(takers) == 1:
            name, net = seen.name(takers[0]), seen.books[takers[0]].net
            why = [pot_reason(view, view.pots[0])]
            why += [_sum_of(each) for each in view.players if each.id == takers[0]]
            return result(tr("{name} wins {n}", name=name, n=net), " · ".join(why), fates)
        notes = [taken for taken, _ in pot_verdicts(view, seen.name)]
        return result(tr("The pot is shared"), ", ".join(map(seen.name, takers)), fates, notes)


class DrawStory(PokerStory):
    def pitch(self, settings: Any) -> str:
        return tr("Five cards, and one chance to change them. The best hand takes the pot.")


class HoldemStory(PokerStory):
    fewest = 1  # the croupier plays

    def pitch(self, settings: Any) -> str:
        return tr("Two cards of your own and five for everyone. The best five take the pot.")


def _facing(view: PokerView, player: PlayerView, name: str) -> str:
    if view.phase == "change":
        return tr("{name} changes cards", name=name)
    if view.phase == "claim":
        return tr("{name}: show the cards?", name=name)
    if not view.to_call:
        return tr("{name}: check or bet?", name=name)
    if view.to_call >= player.stack:
        return tr("{name}: all in for {n}?", name=name, n=view.to_call)
    return tr("{name}: {n} to call", name=name, n=view.to_call)


def _standing(seen: _Seen, view: PokerView, player: PlayerView) -> str:
    """How a hand that has just been shown compares with those before it."""
    held = {each.id: each.best for each in view.players if each.best}
    places = {holder: standing(hand.cards) for holder, hand in held.items()}
    rival = min(places.keys() - {player.id}, key=lambda one: (places[one], one), default=None)
    if rival is None:
        return ""
    if places[player.id] < places[rival]:
        return tr("The best so far")
    if places[player.id] == places[rival]:
        return tr("Level with {name}", name=seen.name(rival))
    return f"{tr('{name} is ahead', name=seen.name(rival))} · {hand_name(held[rival])}"


def _run_out(seen: _Seen, shown: list[str], laid: int) -> Iterator[Step[PokerView]]:
    """Nobody can bet any more: the hands turn over, and the board comes street by street."""
    view = seen.view
    hands = tuple(tuple(filter(None, each.cards)) for each in view.players if each.shown)
    all_in = Moment("reveal", tr("All in!"), tr("Cards on the table"))
    yield Step("hand", _ALL_IN_MS, _so_far(view, shown, laid), all_in)
    streets = [street for street in (3, 4, BOARD_CARDS) if street > laid]
    for count, following in pairwise((laid, *streets)):
        shares = dict(zip(shown, chances(hands, view.board[:count]), strict=True))
        best = max(shown, key=shares.__getitem__)
        leads = tr("{name} is ahead", name=seen.name(best))
        if sum(share > shares[best] - _CLOSE for share in shares.values()) > 1:
            leads = tr("Neck and neck")
        elif shares[best] == 1:
            leads = tr("{name} cannot be caught", name=seen.name(best))
        to_come = tr_n("{n} card to come", "{n} cards to come", BOARD_CARDS - count)
        moment = Moment("reveal", leads, to_come, chances=shares)
        # The chances stay as they were until the next cards have turned.
        yield Step("pause", _CHANCES_MS, _so_far(view, shown, count), moment)
        yield Step("card", _CARD_MS, _so_far(view, shown, following), moment)


def _so_far(view: PokerView, shown: Collection[str], laid: int) -> PokerView:
    """A finished hand as it looked with only these hands, and so much of the board, face up."""
    board, players = view.board[:laid], []
    for player in view.players:
        open_ = player.id in shown
        cards = player.cards if open_ else (None,) * len(player.cards)
        known = (*filter(None, cards), *board)
        best = best_hand(known) if open_ and len(known) >= 5 else None
        stack = player.stack - player.won - player.bonus
        players.append(
            replace(player, stack=stack, cards=cards, shown=open_, best=best, won=0, bonus=0)
        )
    pots = tuple(PotView(pot.amount, pot.contenders) for pot in view.pots)
    return replace(view, phase="show", players=tuple(players), board=board, pots=pots)


def _sum_of(player: PlayerView) -> str:
    """The two amounts whose difference is the win."""
    put_in, takes = player.put_in - player.back, player.won + player.bonus
    return tr("put in {put_in}, takes {n}", put_in=put_in, n=takes)


def _fate(seen: _Seen, player: PlayerView) -> Fate:
    won = [pot for pot in seen.view.pots if player.id in pot.shares]
    held = pot_reason(seen.view, won[0]) if won else ""
    # A player's own view has their hand although they never showed it.
    best = player.best if player.shown or not any(player.cards) else None
    if best and not (won and won[0].kicker):
        held = hand_name(best)
    why = ", ".join(filter(None, (held, takings(player))))
    net = signed(seen.books[player.id].net)
    feat, rarity = "", Rarity.WIN
    if best:
        feat = category_name(best.category)
        rarity = _RARITIES.get(best.category, Rarity.FINE if player.all_in else Rarity.WIN)
    told = ", ".join(filter(None, (held, _sum_of(player) if player.won or player.bonus else "")))
    fate = seen.fate(player.id, told or last_deed(player), feat, rarity)
    return replace(fate, line=f"{net} ({why})" if why else net)


DRAW_STORY, HOLDEM_STORY = DrawStory(), HoldemStory()
