"""Steps at a table: seats, rounds and chips."""

from contextlib import suppress

from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.darts import StepUp, Throw
from risa_desktop.rules.game import Stake, Withdraw
from risa_desktop.rules.rings import Mark
from tests.floor.simulation.faults import postponing_crash

PLAYED = ("roulette", "roulette", "dice", "blackjack", "holdem", "rings", "rings")


def sit(sim, station, guest=None, game=None):
    badge, game = (guest or sim.rng.choice(sim.guests)).badge, game or sim.rng.choice(PLAYED)
    screen = sim.screens[station.id]
    if game not in screen.games:
        screen.games.append(game)
    try:
        sitting = station.sit(game, badge=badge, credits=sim.rng.choice([None, None, None, 10, 30]))
    except Unreachable:
        if sim.rng.random() < 0.6:
            raise
        sim.seen["seated without the bank"] += 1
        sitting = station.table.sit_without_bank(game, badge)
        screen.read(station)
        if game != "darts":
            exchange(sim, station, sitting, lambda: station.table.buy_in(sitting, 20) or -20)
    screen.read(station)
    return sitting


def sit_twice(sim, station):
    """Both asks are stored before either is sent."""
    other, guest, deliver = (
        sim.rng.choice(sim.tables),
        sim.rng.choice(sim.guests),
        station.link.deliver,
    )

    def overtaken(*call):
        station.link.deliver = deliver
        with suppress(Refused):
            sit(sim, other, guest)
        sim.screens[other.id].read(other)
        return deliver(*call)

    if other is not station:
        sim.seen["scanned at two tables"] += 1
        station.link.deliver = overtaken
        try:
            sit(sim, station, guest)
        finally:
            station.link.deliver = deliver


def play(sim, station, game=None, moves=None):
    table, game = station.table, game or sim.any_seat(station)[0]
    view = table.view(game)
    if not view.round.id and not moves:
        table.set_mode(game, sim.rng.choice(GAMES[game].modes))
    for _ in range(moves or sim.rng.randint(1, 12)):
        if view.round.status == "due":
            view = table.pay(game)
        else:
            players = [seat.player for seat in view.seats]
            move = GAMES[game].simulate(table.current_round(game).state, players, sim.rng)
            if move is None:
                return
            view = table.play(game, move)
        sim.screens[station.id].read_game(station, view)
        if not view.round.id:
            return


def stake_all(sim, station):
    """At rings, where a win is large. Some throw, and some leave their stake lying."""
    table = station.table
    if player := table.view("rings").round.view.player:
        if sim.rng.random() < 0.4:
            table.play("rings", Withdraw(player))
            return
    else:
        seated = [seat for _, seat in sim.seats(station) if seat.credits >= 5]
        sitting = sim.rng.choice(seated).id if seated else sit(sim, station, game="rings")
        if "rings" not in sim.screens[station.id].games:
            sim.screens[station.id].games.append("rings")
        table.move_seat(sitting, "rings")
        seat = table.view("rings").seat(sitting)
        view = table.play("rings", Stake(seat.player, min(seat.credits, 1000)))
        sim.screens[station.id].read_game(station, view)
        if sim.rng.random() < 0.3:
            return
    if table.view("rings").round.status != "due":
        table.play("rings", Mark(sim.rng.random() < 0.7))
    table.pay("rings")


def throw_darts(sim, station):
    table, guest = station.table, sim.rng.choice([sim.guests[0], sim.rng.choice(sim.guests)])
    if table.view("darts").round.id:
        return play(sim, station, "darts", 5)
    sitting = sit(sim, station, guest, "darts")
    if credits := table.view("darts").seat(sitting).credits:
        exchange(sim, station, sitting, lambda: table.cash_out(sitting, credits) or credits)
    table.play("darts", StepUp(table.view("darts").seat(sitting).player, chips_gone=True))
    for _ in range(3):
        table.play("darts", Throw("T20"))
    sim.codes.append((guest.id, table.pay("darts").previous.coupon))
    return table.leave(sitting)


def exchange(sim, station, sitting, action):
    """`action` gives the chips drawn. The croupier sees its result before any crash after it."""
    with postponing_crash(station.table.database):
        drawn = action()
        if guest := sim.screens[station.id].guest_at[sitting]:
            sim.screens[station.id].read_rounds(station)  # a leaver's bet is taken back first
            sim.model.exchanged(station.id, guest, drawn)


def chips(sim, station):
    table, seat = station.table, sim.any_seat(station)[1]
    amount = sim.rng.choice([sim.rng.randint(1, 30), seat.credits or 1])
    if sim.rng.random() < 0.5:
        exchange(sim, station, seat.id, lambda: table.buy_in(seat.id, amount) or -amount)
    else:
        exchange(sim, station, seat.id, lambda: table.cash_out(seat.id, amount) or amount)


def leave(sim, station, seat=None):
    with_chips = not seat and sim.rng.random() < 0.2
    seat = seat or sim.any_seat(station)[1]
    if with_chips or not seat.has_wallet:
        exchange(sim, station, seat.id, lambda: station.table.leave(seat.id, with_chips=True))
    else:
        station.table.leave(seat.id)


def sync(sim, station):
    station.table.release_idle()
    station.sync()


AT_TABLE = {
    sit: 5,
    sit_twice: 1,
    play: 7,
    stake_all: 4,
    throw_darts: 2,
    chips: 1,
    leave: 2,
    sync: 5,
}
