"""Dice on a phone."""

from collections.abc import Collection, Iterator

from risa_desktop.network.phones.scene import Card, Cell, Choice, Felt, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat, StandIn
from risa_desktop.rules.dice.figures import DICE, FIGURES, DiceSettings
from risa_desktop.rules.dice.state import DiceState, GiveUp, TakeFigure, Throw
from risa_desktop.rules.dice.wording import result_line
from risa_desktop.rules.game import Move
from risa_desktop.words import tr, tr_n


def _scene(seat: PhoneSeat) -> Scene:
    view: DiceState = seat.shown.view
    own, record = view.player == seat.id, seat.seat.player.record
    lit = ((view.figure or "",) if view.over else view.fitting) if own else ()
    felt = Felt(cells=_card(view.settings, record.marks if record else (), lit))
    dice = tuple(Card(str(face), "dice", (face, 0)) for face in view.dice)
    if not own:
        felt.middle = dice
        return Scene("", felt=felt)
    if seat.shown.mode == "real" and not view.over:
        return Scene(tr("Play at the table"), tr("stake {n}", n=view.stake), felt=felt)
    felt.hand, detail = dice, ""
    if view.over:
        jackpot = tr("jackpot {n}", n=view.settings.jackpot) if view.won_jackpot else ""
        detail = " + ".join(filter(None, (result_line(view), jackpot)))
    elif dice and view.throws_left:
        felt.marking, felt.marked = "many", view.held
        felt.hand_note = tr_n("{n} throw left", "{n} throws left", view.throws_left)
        detail = tr("Tap the dice that you want to hold.")
    elif dice:
        detail = tr("Choose a figure.")
    return Scene("", detail, felt=felt, choices=tuple(_choices(seat, view)))


def _choices(seat: PhoneSeat, view: DiceState) -> Iterator[Choice]:
    claims = seat.offered(TakeFigure)
    for claim in claims:
        pays = view.stake * view.settings.multiple(claim.figure)
        look = "main" if claim is claims[-1] else ""
        note = tr("returns {n}", n=pays)
        yield from seat.choice(claim, _deed(claim), look=look, note=note)
    question = tr("Stop now, and lose your stake of {n}?", n=view.stake)
    yield from seat.choice(GiveUp(seat.id), tr("Give up"), look="quiet", question=question)
    for throw in seat.offered(Throw):
        yield from seat.choice(
            throw, _deed(throw), look="" if claims else "main", marked=throw.held
        )


def _deed(move: Move) -> str:
    if isinstance(move, Throw):
        return tr_n("Throw {n} die", "Throw {n} dice", DICE - len(move.held))
    return tr(FIGURES[move.figure].name) if isinstance(move, TakeFigure) else tr("Give up")


def _card(
    settings: DiceSettings, marks: Collection[str], lit: Collection[str] = ()
) -> tuple[Cell, ...]:
    return tuple(
        Cell(
            tr(figure.name),
            "✓" if key in marks else f"{settings.multiple(key)}×",
            tr(figure.needs),
            "lit" if key in lit else "dimmed" if key in marks else "",
        )
        for key, figure in FIGURES.items()
    )


PHONE = PhoneGame(
    _scene, _scene, stand_in=StandIn(lambda seat, sensible: sensible, _deed), card=_card
)
