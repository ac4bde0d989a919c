"""Blackjack on a phone."""

from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.games.playing_cards import pictured
from risa_desktop.network.phones.scene import Felt, Plate, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat, StandIn
from risa_desktop.rules.blackjack.moves import Double, Hit, Stand
from risa_desktop.rules.blackjack.view import BlackjackView, HandView
from risa_desktop.rules.blackjack.wording import result_line, result_word, total_text
from risa_desktop.rules.game import Move
from risa_desktop.rules.story import Moment
from risa_desktop.words import number, tr

_SOFT_STAND = 18
_HANDS_WITH_CARDS = 3  # at a fuller table the others have room only for their totals


def _on_screen(seat: PhoneSeat) -> Scene:
    doubling = tr("all in") if seat.staked == seat.credits else tr("costs {n}", n=seat.staked)
    choices = (
        *seat.choice(Hit(seat.id), tr("Hit", sense="card")),
        *seat.choice(Double(seat.id), tr("Double", sense="blackjack"), note=doubling),
        *seat.choice(Stand(seat.id), tr("Stand"), look="main"),
    )
    return Scene("", _result(seat), felt=_felt(seat, seat.shown.view), choices=choices)


def _felt(seat: PhoneSeat, view: BlackjackView, moment: Moment | None = None) -> Felt:
    mine = view.hand(seat.id)
    felt = Felt(
        others=tuple(_plate(seat, view, hand) for hand in view.hands if hand is not mine),
        caption=" · ".join(filter(None, (tr("Croupier"), total_text(view.croupier)))),
        middle=pictured(view.croupier.cards) or (None, None),
    )
    if mine:
        felt.hand = pictured(mine.holding.cards)
        notes = total_text(mine.holding), tr("stake {n}", n=mine.staked)
        felt.hand_note = " · ".join(filter(None, notes))
    return felt


def _real(seat: PhoneSeat) -> Scene:
    scene = plain_scene(seat)
    if seat.shown.status == "paid":
        scene.detail = _result(seat)
    return scene


def _result(seat: PhoneSeat) -> str:
    view: BlackjackView = seat.shown.view
    mine = view.hand(seat.id)
    if not (mine and mine.result):
        return ""
    own, theirs = mine.holding.total, view.croupier.total
    if mine.result == "bust" and own:
        return tr("You have {n}, which is over 21.", n=own)
    if mine.result == "lost" and own and theirs and not (mine.marked or view.croupier.natural):
        return tr("Your {mine} loses to the croupier's {theirs}.", mine=own, theirs=theirs)
    return result_line(mine, view.croupier)


def _plate(seat: PhoneSeat, view: BlackjackView, hand: HandView) -> Plate:
    total = "" if hand.holding.total is None else str(hand.holding.total)
    note = " · ".join(filter(None, (total, result_word(hand))))
    roomy = len(view.hands) <= _HANDS_WITH_CARDS and total
    cards = pictured(hand.holding.cards) if roomy else ()
    return seat.plate(hand.player, number(hand.staked), note, cards, out=hand.result == "bust")


def _without_doubling(seat: PhoneSeat, sensible: Move | None) -> Move | None:
    if not isinstance(sensible, Double):
        return sensible
    holding = seat.shown.view.hand(seat.id).holding
    return Stand(seat.id) if holding.soft and holding.total >= _SOFT_STAND else Hit(seat.id)


def _deed(move: Move) -> str:
    return tr("took a card for you") if isinstance(move, Hit) else tr("stood for you")


PHONE = PhoneGame(
    _on_screen,
    _real,
    secrets=True,
    reveal=_felt,
    sheet="cards",
    stand_in=StandIn(_without_doubling, _deed),
)
