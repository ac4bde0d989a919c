"""Five-card draw and hold'em on a phone."""

from collections.abc import Iterator

from risa_desktop.network.phones.playing_cards import pictured
from risa_desktop.network.phones.scene import Choice, Felt, Plate, Scene
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.game import HOUSE
from risa_desktop.rules.poker.moves import Call, Change, Check, Claim, Fold, GiveUp, Raise
from risa_desktop.rules.poker.verdicts import last_deed, takings, verdicts_of
from risa_desktop.rules.poker.view import PlayerView, PokerView
from risa_desktop.rules.poker.wording import category_name, hand_name
from risa_desktop.words import number, tr, tr_n


def scene(seat: PhoneSeat) -> Scene:
    view: PokerView = seat.shown.view
    mine, over = view.player(seat.id), view.phase == "done"
    pot = sum(pot.amount for pot in view.pots) + sum(player.bet for player in view.players)
    board = pictured(view.board, lit=mine.best.cards if over and mine and mine.best else ())
    felt = Felt(
        others=tuple(_plate(seat, player) for player in view.players if player is not mine),
        caption=f"{tr('Pot')} {number(pot)}" if pot and not over else "",
        middle=(*board, *[None] * (sum(view.terms.board_deals) - len(board))),
        marking="many" if seat.offered(Change) else "",
    )
    if over:
        felt.lines = tuple(f"{taken} · {why}" for taken, why in verdicts_of(view, seat.name))
    if mine:
        felt.hand = pictured(mine.cards)
        notes = hand_name(mine.best) if mine.best else "", "" if over else _deed(mine)
        felt.hand_note = " · ".join(filter(None, notes))
    detail = takings(mine) if mine and over else _advice(seat)
    return Scene("", detail, felt=felt, choices=tuple(_choices(seat, view)))


def _advice(seat: PhoneSeat) -> str:
    if seat.offered(Change):
        return tr("Tap the cards that you want to change.")
    if seat.offered(Claim):
        return tr("The others have folded. With a full house or better, show it for the bonus.")
    return ""


def _choices(seat: PhoneSeat, view: PokerView) -> Iterator[Choice]:
    me = seat.id
    yield from seat.choice(Fold(me), tr("Fold"))
    for raise_ in seat.offered(Raise):
        label = tr("Raise by {n}", n="{n}") if view.opened else tr("Bet {n}", n="{n}")
        yield from seat.choice(raise_, label, start=view.terms.forced_bet)
    yield from seat.choice(Check(me), tr("Check", sense="poker button"), look="main")
    yield from seat.choice(Call(me), tr("Call {n}", n=view.to_call), look="main")
    for change in seat.offered(Change):
        count = len(change.slots)
        label = tr_n("Change {n} card", "Change {n} cards", count) if count else tr("Keep all")
        yield from seat.choice(change, label, look="main", marked=change.slots)
    yield from seat.choice(Claim(me, show=True), tr("Show for a bonus"))
    yield from seat.choice(Claim(me, show=False), tr("Take the pot"), look="main")
    if not seat.on_turn:
        question = tr("Fold now, and lose what you have put in?")
        yield from seat.choice(GiveUp(me), tr("Give up"), look="quiet", question=question)


def _plate(seat: PhoneSeat, player: PlayerView) -> Plate:
    shown = player.shown and player.best
    return seat.plate(
        player.id,
        "" if player.id == HOUSE else number(player.stack),
        category_name(shown.category) if shown else _deed(player),
        pictured(player.cards) if player.shown else (),
        out=player.folded,
    )


def _deed(player: PlayerView) -> str:
    bet = tr("stake {n}", n=player.bet) if player.bet else ""
    return " · ".join(filter(None, (last_deed(player), bet)))
