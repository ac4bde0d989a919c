"""Dice on a phone."""

from collections.abc import Collection, Iterator

from risa_desktop.floor.moments import moment_of
from risa_desktop.network.phones.scene import Card, Cell, Choice, Felt, Page, Scene, Thrown
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat, StandIn
from risa_desktop.rules.dice.figures import DICE, FIGURES, DiceSettings, open_figures
from risa_desktop.rules.dice.state import DiceState, GiveUp, TakeFigure, Throw
from risa_desktop.rules.dice.story import ROLL_MS
from risa_desktop.rules.dice.wording import result_line
from risa_desktop.rules.game import Move
from risa_desktop.rules.story import Moment
from risa_desktop.words import tr, tr_n


def _scene(seat: PhoneSeat) -> Scene:
    view: DiceState = seat.shown.view
    if view.player != seat.id:
        return _waiting(seat)
    record, dice = seat.seat.player.record, _dice(view)
    lit = (view.figure or "",) if view.over else view.fitting
    felt = Felt(
        cells=_card(view.settings, record.marks if record else (), lit), throw=_throw(seat, view)
    )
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


def _waiting(seat: PhoneSeat) -> Scene:
    """Another's throws, which stay in view until the next guest steps up."""
    watched, record = seat.table.shown, seat.seat.player.record
    view: DiceState = watched.view
    card = _card(seat.table.round.settings, record.marks if record else ())
    if view.player is None:
        return Scene("", felt=Felt(cells=card))
    felt, moment = _watched(seat, view), moment_of(seat.table)
    felt.throw = _throw(seat, view)
    if moment.kind != "result":
        return Scene(moment.headline, moment.detail, felt=felt)
    felt.caption, felt.lines, felt.more = moment.headline, (moment.detail,), tr("My card")
    rows = ((cell.label, cell.note, cell.value) for cell in card)
    return Scene("", felt=felt, pages=(Page(felt.more, (), (("", "", ""), *rows)),))


def _watched(seat: PhoneSeat, view: DiceState) -> Felt:
    """With whoever sits next clockwise, and has a figure left to throw for."""
    seats, thrower = seat.table.seats, seat.who(view.player)
    place = thrower.place if thrower else -1
    clockwise = sorted(seats, key=lambda each: (each.who.place <= place, each.who.place))
    plates = [seat.plate(view.player or "", "", tr("stake {n}", n=view.stake))]
    for each in clockwise:
        marks = each.player.record.marks if each.player.record else ()
        able = each.credits >= view.settings.min_stake and open_figures(marks)
        if able and each.id != view.player and not (each.sitting_out or each.leaving):
            note = tr("you are next") if each.id == seat.id else tr("is next")
            plates.append(seat.plate(each.id, "", note))
            break
    return Felt(others=tuple(plates), middle=_dice(view))


def _reveal(seat: PhoneSeat, view: DiceState, moment: Moment) -> Felt:
    if view.player != seat.id:
        return _watched(seat, view)
    # The seat's marks have this round's figure already.
    crossed = [key for key in FIGURES if key not in view.open]
    return Felt(cells=_card(view.settings, crossed), hand=_dice(view))


def _dice(view: DiceState) -> tuple[Card, ...]:
    faces = [Card(str(face), "dice", (face, 0)) for face in view.dice]
    if not view.rolling:
        return tuple(faces)
    rolling = Card(tr("a rolling die"), "dice", (0, 0), look="rolling")
    return tuple(faces[at] if faces and at in view.held else rolling for at in range(DICE))


def _throw(seat: PhoneSeat, view: DiceState) -> Thrown | None:
    """The last throw of a round is held back by the table, and those before it by the page."""
    live = view.dice and view.mode == "screen" and not view.over
    return Thrown(f"{seat.shown.id} {view.throws}", view.held, ROLL_MS) if live else None


def _choices(seat: PhoneSeat, view: DiceState) -> Iterator[Choice]:
    claims = seat.offered(TakeFigure)
    for claim in claims:
        pays = view.stake * view.settings.multiple(claim.figure)
        look = "main" if claim is claims[-1] else ""
        note = tr("returns {n}", n=pays)
        yield from seat.choice(claim, _label(claim), look=look, note=note)
    question = tr("Stop now, and lose your stake of {n}?", n=view.stake)
    yield from seat.choice(GiveUp(seat.id), tr("Give up"), look="quiet", question=question)
    for throw in seat.offered(Throw):
        yield from seat.choice(
            throw, _label(throw), look="" if claims else "main", marked=throw.held
        )


def _label(move: Move) -> str:
    if isinstance(move, Throw):
        return tr_n("Throw {n} die", "Throw {n} dice", DICE - len(move.held))
    return tr(FIGURES[move.figure].name) if isinstance(move, TakeFigure) else tr("Give up")


def _deed(move: Move) -> str:
    if isinstance(move, Throw):
        return tr("threw for you")
    if isinstance(move, TakeFigure):
        return tr("took {figure} for you", figure=_label(move))
    return tr("gave up for you")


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
    _scene,
    _scene,
    stand_in=StandIn(lambda seat, sensible: sensible, _deed),
    card=_card,
    reveal=_reveal,
)
