"""What the player whose turn it is gets asked."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.rules.game import Move, Offer
from risa_desktop.rules.poker.moves import Call, Change, Check, Fold, Raise, TakePot
from risa_desktop.rules.poker.view import PokerView
from risa_desktop.ui.table.live import Moves
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr, tr_n

Play = Callable[[Move], object]


def most_raise(offers: Sequence[Offer]) -> int | None:
    return next((offer.most for offer in offers if isinstance(offer.move, Raise)), None)


def check_or_call(view: PokerView) -> Move:
    return (Call if view.to_call else Check)(view.turn or "")


def stay_until(view: PokerView, player: str | None) -> Moves:
    """Everyone checks or calls, up to this player or to the end of the betting round."""

    def next_move(played: AnyRoundView) -> Move | None:
        now: PokerView = played.view
        goes_on = now.phase == "bet" and now.street == view.street and now.turn != player
        return check_or_call(now) if goes_on else None

    return next_move


def most_for(view: PokerView) -> int | None:
    """For the dial, ahead of this player's turn. The rules check the raise when it comes."""
    player = view.player(view.turn)
    if player is None or (view.terms.one_bet and view.opened):
        return None
    return min(view.terms.max_raise, player.stack - view.to_call) or None


def betting_prompt(
    view: PokerView, real: bool, amount: int | None, raising: bool, play: Play, peek: list[QWidget]
) -> Prompt:
    """`amount` is `None` if no raise is open. Once it has been touched, Enter means the raise."""
    player = view.turn or ""
    stay = tr("Call {n}", n=view.to_call) if view.to_call else tr("Check", sense="poker button")
    fold = Action(tr("Fold"), "F", partial(play, Fold(player)))
    go_along = partial(play, check_or_call(view))
    sentence = f"{_deal_first(view) if real else ''} {_choice(view, amount is not None)}".strip()
    if amount is None:
        main = Action(stay, "Space", go_along)
        return Prompt(sentence, main, [fold], player, widgets=peek)
    more = tr("Bet {n}", n=amount)
    if view.opened:
        more = tr("Raise by {n} to {total}", n=amount, total=view.raise_to(amount))
    # Sent even when it is out of bounds, so that the rules say what the bounds are.
    raise_ = partial(play, Raise(player, amount))
    if raising:
        main, other = Action(more, "Enter", raise_), Action(stay, "C", go_along)
    else:
        short = tr("Bet", sense="poker button")
        if view.opened:
            short = tr("Raise to {n}", n=view.raise_to(amount))
        main, other = Action(stay, "Space", go_along), Action(short, "R", raise_)
    caption = tr("More by") if view.opened else tr("Bet", sense="poker amount")
    return Prompt(sentence, main, [fold, other], player, caption, peek)


def change_prompt(
    view: PokerView, marked: frozenset[int], play: Play, peek: list[QWidget]
) -> Prompt:
    label = tr_n("Change {n} card", "Change {n} cards", len(marked)) if marked else tr("Keep all")
    change = Action(label, "Space", partial(play, Change(view.turn or "", tuple(sorted(marked)))))
    sentence = tr("Mark the cards to change: press 1 to 5, or tap them.")
    return Prompt(sentence, change, turn=view.turn, widgets=peek)


def drawn_prompt(player: str, go_on: Callable[[], object], peek: list[QWidget]) -> Prompt:
    sentence = tr("Look at what came, then pass the laptop on.")
    return Prompt(sentence, Action(tr("Next player"), "Space", go_on), turn=player, widgets=peek)


def last_player_prompt(view: PokerView, play: Play, peek: list[QWidget]) -> Prompt:
    player = view.turn or ""
    if bonus := view.showing_bonus:
        earn = Action(
            tr("Show for {n}", n=bonus), "Space", partial(play, TakePot(player, show=True))
        )
        hide = Action(tr("Only the pot"), "X", partial(play, TakePot(player, show=False)))
        sentence = tr("The others have folded, and this hand earns a bonus. Show it.")
        return Prompt(sentence, earn, [hide], player, widgets=peek)
    take = Action(tr("Take the pot"), "Space", partial(play, TakePot(player, show=False)))
    show = Action(tr("Show for a bonus"), "S", partial(play, TakePot(player, show=True)))
    sentence = tr("The others have folded. With a full house or better, show it for the bonus.")
    return Prompt(sentence, take, [show], player, widgets=peek)


def _choice(view: PokerView, may_raise: bool) -> str:
    if view.to_call:
        return tr("Call, raise or fold.") if may_raise else tr("Call or fold.")
    if view.opened:
        return tr("Check or raise.") if may_raise else tr("Check or fold.")
    if view.terms.one_bet and view.street == 0:
        return tr("Bet, or check to see the flop.")
    return tr("Check or bet.")


def _deal_first(view: PokerView) -> str:
    """With real cards, what the croupier does before a round's first move."""
    if any(player.said for player in view.live):
        return ""
    if view.street == 0:
        return tr("Deal the cards.")
    if not view.terms.board_deals:
        return tr("Change the cards first.")
    return (tr("Deal the flop."), tr("Deal the turn."), tr("Deal the river."))[view.street - 1]
