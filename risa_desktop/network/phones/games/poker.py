"""Five-card draw and hold'em on a phone."""

from collections.abc import Iterator

from msgspec.structs import replace

from risa_desktop.floor.moments import invitation_of
from risa_desktop.network.phones.games.plain import plain_scene
from risa_desktop.network.phones.games.playing_cards import pictured
from risa_desktop.network.phones.scene import Action, Card, Choice, Felt, Plan, Plate, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat, StandIn
from risa_desktop.rules.game import HOUSE, Move
from risa_desktop.rules.poker.moves import Call, Change, Check, Fold, GiveUp, Raise, TakePot
from risa_desktop.rules.poker.verdicts import last_deed, takings, verdicts_of
from risa_desktop.rules.poker.view import PlayerView, PokerView
from risa_desktop.rules.poker.wording import category_name, hand_name
from risa_desktop.rules.story import Moment, chance_text
from risa_desktop.words import number, signed, tr, tr_n


def _scene(seat: PhoneSeat) -> Scene:
    view: PokerView = seat.shown.view
    mine = view.player(seat.id)
    if view.phase == "done":
        return Scene("", _takings(seat, mine) if mine else "", felt=_showdown(seat, view))
    if view.phase == "empty":
        others = (each for each in seat.table.seats if each.id != seat.id)
        plates = tuple(seat.plate(each.id, number(each.credits)) for each in others)
        pitch = invitation_of(seat.table).detail
        return Scene("", felt=Felt(others=plates, lines=(pitch,)))
    pot = sum(pot.amount for pot in view.pots)  # as on the felt: this street's bets are on plates
    felt = Felt(
        others=tuple(_plate(seat, player) for player in view.players if player is not mine),
        caption=f"{tr('Pot')} {number(pot)}" if pot else "",
        middle=_board(view),
        marking="many" if seat.offered(Change) else "",
    )
    if mine:
        felt.hand = pictured(mine.cards)
        notes = hand_name(mine.best) if mine.best else "", _deed(mine)
        felt.hand_note = " · ".join(filter(None, notes))
    return Scene("", _advice(seat, view), felt=felt, choices=tuple(_choices(seat, view)))


def _takings(seat: PhoneSeat, mine: PlayerView) -> str:
    """A bet that nobody called never was in the pot, so it is left out."""
    if not mine.won + mine.bonus:
        return ""
    put_in = seat.shown.books[seat.id].staked - mine.back
    return tr(
        "You put in {n}, and take {takings}.", n=put_in, takings=takings(replace(mine, back=0))
    )


def _showdown(seat: PhoneSeat, view: PokerView) -> Felt:
    """The winners come first, and the five cards that are lit are theirs."""
    winners = [player for pot in view.pots for player in pot.shares]
    best = view.player(winners[0]) if winners else None
    lit = best.best.cards if best and best.shown and best.best else ()
    shown = sorted(
        (player for player in view.players if player.shown),
        key=lambda p: (winners.index(p.id) if p.id in winners else len(winners), p.id != seat.id),
    )
    mine, verdicts = view.player(seat.id), verdicts_of(view, seat.name)
    return Felt(
        middle=pictured(view.board, lit),
        lines=tuple(taken if verdicts[1:] else f"{taken} · {why}" for taken, why in verdicts),
        shown=tuple(_open_hand(seat, player, won=player.id in winners) for player in shown),
        hand=pictured(mine.cards) if mine and not mine.shown else (),
    )


def _reveal(seat: PhoneSeat, view: PokerView, moment: Moment) -> Felt:
    """Every hand that is still in, face down until its turn. The player knows their own."""
    mine = seat.shown.view.player(seat.id)

    def plate(player: PlayerView) -> Plate:
        cards = pictured(mine.cards if player.id == seat.id else player.cards)
        chance = chance_text(moment.chances[player.id]) if player.id in moment.chances else ""
        held = category_name(player.best.category) if player.best else ""
        shown = seat.plate(player.id, chance, held, cards)
        if player.id == seat.id and not seat.looking_back:
            shown = replace(shown, name=tr("You"))
        if player.id == moment.player:
            return replace(shown, look="active")
        return replace(shown, look="own" if player.id == seat.id else "")

    return Felt(middle=_board(view), shown=tuple(map(plate, view.live)))


def _board(view: PokerView) -> tuple[Card | None, ...]:
    return *pictured(view.board), *[None] * (sum(view.terms.board_deals) - len(view.board))


def _open_hand(seat: PhoneSeat, player: PlayerView, *, won: bool) -> Plate:
    cards = pictured(player.cards, player.best.cards if won and player.best else ())
    net = seat.shown.books[player.id].net  # as in the headline, and on the display
    taken = signed(net) if player.won + player.bonus else ""
    plate = seat.plate(player.id, taken, hand_name(player.best) if player.best else "", cards)
    return replace(plate, look="won" if won else "")


def _advice(seat: PhoneSeat, view: PokerView) -> str:
    if seat.offered(Change):
        return tr("Tap the cards that you want to change.")
    if not seat.offered(TakePot):
        return _plan_text(seat, view)
    if bonus := _bonus(seat, view):
        return tr("The others have folded. Show your hand for its bonus of {n}.", n=bonus)
    return tr("The others have folded. Your hand earns no bonus.")


def _bonus(seat: PhoneSeat, view: PokerView) -> int:
    mine = view.player(seat.id)
    return view.terms.bonuses.get(mine.best.category, 0) if mine and mine.best else 0


def _choices(seat: PhoneSeat, view: PokerView) -> Iterator[Choice]:
    me, owed = seat.id, view.to_call
    yield from seat.choice(Fold(me), tr("Fold"))
    for raise_ in seat.offered(Raise):
        label = tr("Raise by {n}", n="{n}") if view.opened else tr("Bet {n}", n="{n}")
        note = tr("costs {n}", n="{cost}") if owed else ""
        yield from seat.choice(raise_, label, view.terms.forced_bet, plus=owed, note=note)
    yield from seat.choice(Check(me), tr("Check", sense="poker button"), look="main")
    if owed >= seat.credits:
        yield from seat.choice(Call(me), tr("Call {n}", n=owed), note=tr("all in"))
    else:
        yield from seat.choice(Call(me), tr("Call {n}", n=owed), look="main")
    for change in seat.offered(Change):
        count = len(change.slots)
        label = tr_n("Change {n} card", "Change {n} cards", count) if count else tr("Keep all")
        yield from seat.choice(change, label, look="main", marked=change.slots)
    if bonus := _bonus(seat, view):
        question = tr("Keep your hand hidden, and give up the bonus of {n}?", n=bonus)
        yield from seat.choice(
            TakePot(me, False), tr("Keep hidden"), look="quiet", question=question
        )
        yield from seat.choice(TakePot(me, True), tr("Show for {n}", n=bonus), look="main")
    else:
        yield from seat.choice(TakePot(me, True), tr("Show my hand"))
        yield from seat.choice(TakePot(me, False), tr("Take the pot"), look="main")
    if not seat.on_turn:
        question = tr("Fold now, and lose what you have put in?")
        yield from seat.choice(GiveUp(me), tr("Fold now"), look="quiet", question=question)


def _plate(seat: PhoneSeat, player: PlayerView) -> Plate:
    stack = "" if player.id == HOUSE else number(player.stack)
    return seat.plate(player.id, stack, _deed(player), out=player.folded)


def _deed(player: PlayerView) -> str:
    """With what lies in front of them: "call 12", or "stake 2" for a blind."""
    names_its_amount = player.said == "raise" and not player.all_in
    if player.folded or not player.bet or names_its_amount:
        return last_deed(player)
    if player.said or player.all_in:
        return f"{last_deed(player)} {number(player.bet)}"
    return tr("stake {n}", n=player.bet)


def _plans(seat: PhoneSeat) -> Iterator[Action]:
    """For a player who has yet to speak in this betting round."""
    live = seat.table.round
    owed = live.view.waiting.get(seat.id)
    if owed is None or seat.on_turn or live.mode != "screen":
        return
    labels: dict[Plan, str] = {"check_or_fold": tr("Fold in my turn")}
    if not owed:
        labels = {"check": tr("Check in my turn"), "check_or_fold": tr("Fold if anyone bets")}
    for plan, label in labels.items():
        yield Action(label, plan, chosen=seat.plan == plan)


def _plan_text(seat: PhoneSeat, view: PokerView) -> str:
    if seat.id not in view.waiting or seat.on_turn:
        return ""
    if seat.plan == "check_or_fold":
        if view.waiting[seat.id]:
            return tr("You will fold when your turn comes.")
        return tr("You will check, or fold if somebody bets.")
    if seat.plan and not view.waiting[seat.id]:
        return tr("You will check, unless somebody bets.")
    return tr("It is not your turn yet. Just wait, or choose ahead.")


def _planned(seat: PhoneSeat) -> Move | None:
    folds = seat.offered(Fold) if seat.plan == "check_or_fold" else []
    return next(iter(seat.offered(Check) + folds), None) if seat.plan else None


def _least_harm(seat: PhoneSeat, sensible: Move | None) -> Move | None:
    if isinstance(sensible, Change | TakePot):
        return sensible
    return next(iter(seat.offered(Check) + seat.offered(Fold)), None)


def _move_words(move: Move) -> str:
    match move:
        case Change(slots=slots) if slots:
            return tr_n("changed {n} card for you", "changed {n} cards for you", len(slots))
        case Change():
            return tr("kept your cards")
        case TakePot(show=show):
            return tr("showed your hand") if show else tr("took the pot for you")
        case Check():
            return tr("checked for you")
    return tr("folded for you")


PHONE = PhoneGame(
    _scene,
    plain_scene,
    secrets=True,
    reveal=_reveal,
    sheet="cards",
    stand_in=StandIn(_least_harm, _move_words),
    plans=_plans,
    planned=_planned,
)
