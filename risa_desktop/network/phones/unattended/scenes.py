"""What a seat's scene says, and offers, where a croupier would."""

from collections.abc import Iterator

from risa_desktop.network.phones.scene import Action, Clock, Errand, Scene
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.network.phones.unattended.dealer import Dealer
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.words import tr


def actions_of(dealer: Dealer, seat: PhoneSeat) -> Iterator[Action]:
    if seat.locked or seat.in_suspense:
        return
    if _is_asked(dealer, seat):
        yield Action(tr("I am still here"), "here", urgent=True)
    if not dealer.under_way(seat.table):
        if _may_say_ready(dealer, seat):
            waits = dealer.routine.by_stake and dealer.awaited(seat.table) - {seat.id}
            label = tr("I am ready") if waits else tr(dealer.routine.ready)
            yield Action(label, "ready", urgent=True)
        yield from _about_holograms(dealer, seat)
    yield Action(tr("Call staff"), "call")


def run_errand(dealer: Dealer, seat: PhoneSeat, errand: Errand) -> None:
    table, game = dealer.station.table, dealer.game
    if errand == "ready":
        dealer.set_ready(seat.id)
    elif errand in ("hologram", "fill"):
        table.add_hologram(game, fill=errand == "fill")
    elif errand == "no_holograms":
        table.remove_holograms(game, [each.place for each in seat.table.holograms.seated])
    elif errand == "call":
        dealer.station.calls.call("question")


def dress(dealer: Dealer, seat: PhoneSeat, scene: Scene) -> None:
    table = seat.table
    scene.actions = (*actions_of(dealer, seat), *scene.actions)
    if scene.headline == tr("Waiting for the croupier"):
        scene.headline = _waiting_for(dealer, seat)
    if _lacks_players(dealer, seat) and not scene.advice:
        scene.advice = tr("This game needs more players. Wait for somebody, or ask for holograms.")
        if not table.holograms.free:
            scene.advice = tr("This game needs more players. Invite somebody over.")
    if any(call.reason == "question" for call in dealer.station.calls.states()):
        scene.news = (*scene.news, tr("Staff have been called."))
    if countdown := dealer.clocks.get("countdown", dealer.game):
        hurry = seat.id not in dealer.ready and bool(seat.seat.stakes)
        scene.clock = Clock(countdown.id, tr(dealer.routine.countdown), own=hurry)
    if (farewell := dealer.clocks.get("farewell", seat.id)) and not seat.seat.leaving:
        scene.clock = Clock(farewell.id, tr("Your credits go home in"), own=True)
        if _is_asked(dealer, seat):
            scene.advice = tr("Are you still here? If not, your credits go back to your wallet.")


def _is_asked(dealer: Dealer, seat: PhoneSeat) -> bool:
    goes_on = seat.seat.in_play or dealer.station.table.may_begin(dealer.game)
    return bool(dealer.clocks.get("farewell", seat.id)) and goes_on and not seat.seat.leaving


def _may_say_ready(dealer: Dealer, seat: PhoneSeat) -> bool:
    if seat.id in dealer.ready or not seat.seat.stakes:
        return False
    if dealer.routine.by_stake:
        return seat.id in seat.table.round.books and dealer.start_move(seat.table) is not None
    return dealer.has_phone(seat.id) or not dealer.needs_phone(seat.table, seat.id)


def _lacks_players(dealer: Dealer, seat: PhoneSeat) -> bool:
    """Even if everyone who is seated took part."""
    table = seat.table
    if seat.in_suspense or dealer.under_way(table) or not GAMES[dealer.game].takes_holograms:
        return False
    able = sum(bool(each.stakes) for each in table.seats) + len(table.holograms.seated)
    fewest = GAMES[dealer.game].most_seats if dealer.routine.by_stake else 2
    return bool(seat.seat.stakes) and able < fewest


def _about_holograms(dealer: Dealer, seat: PhoneSeat) -> Iterator[Action]:
    holograms, lacking = seat.table.holograms, _lacks_players(dealer, seat)
    if not seat.seat.stakes:
        return
    # A game for a set number of players needs every seat filled, and poker only one opponent.
    fills = dealer.routine.by_stake
    if holograms.free > fills:
        yield Action(tr("Add a hologram"), "hologram", urgent=lacking and not fills)
    if holograms.free > (not fills):
        yield Action(tr("Fill the table with holograms"), "fill", urgent=lacking and fills)
    if holograms.seated:
        yield Action(tr("Send the holograms away"), "no_holograms")


def _waiting_for(dealer: Dealer, seat: PhoneSeat) -> str:
    if dealer.under_way(seat.table):
        return tr("Watch the table…")
    if _lacks_players(dealer, seat):
        return tr("Waiting for players")
    if _may_say_ready(dealer, seat):
        return tr("Your stake is placed") if dealer.routine.by_stake else tr("Ready for a hand?")
    return tr("Waiting for the others")
