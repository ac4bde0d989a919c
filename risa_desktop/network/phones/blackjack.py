"""Blackjack on a phone."""

from risa_desktop.network.phones.playing_cards import pictured
from risa_desktop.network.phones.scene import Felt, Plate, Scene
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.blackjack.moves import Double, Hit, Stand
from risa_desktop.rules.blackjack.view import BlackjackView, HandView
from risa_desktop.rules.blackjack.wording import result_line, result_word, total_text
from risa_desktop.words import number, tr


def scene(seat: PhoneSeat) -> Scene:
    view: BlackjackView = seat.shown.view
    mine = view.hand(seat.id)
    felt = Felt(
        others=tuple(_plate(seat, hand) for hand in view.hands if hand is not mine),
        caption=" · ".join(filter(None, (tr("Croupier"), total_text(view.croupier)))),
        middle=pictured(view.croupier.cards) or (None, None),
    )
    detail = ""
    if mine:
        felt.hand = pictured(mine.holding.cards)
        notes = total_text(mine.holding), tr("stake {n}", n=mine.staked)
        felt.hand_note = " · ".join(filter(None, notes))
        detail = result_line(mine, view.croupier) if mine.result else ""
    choices = (
        *seat.choice(Hit(seat.id), tr("Hit", sense="card")),
        *seat.choice(Double(seat.id), tr("Double", sense="blackjack")),
        *seat.choice(Stand(seat.id), tr("Stand"), look="main"),
    )
    return Scene("", detail, felt=felt, choices=choices)


def _plate(seat: PhoneSeat, hand: HandView) -> Plate:
    cards, bust = pictured(hand.holding.cards), hand.result == "bust"
    return seat.plate(hand.player, number(hand.staked), result_word(hand), cards, out=bust)
