"""Steps at a further cashier, whose orders cross the bad network, and the closing stages."""

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import IssuePack, Register
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, DrawChips, HandInChips
from risa_desktop.floor.messages import STAGES
from tests.evenings import move_to
from tests.finale import check_honours_and_tickets
from tests.floor.simulation.model import PACK


def hands_out(sim, chips):
    """What to call when an order is booked, to check that chips could still be had."""
    stage, restores = sim.bank.ask(GetEvening()).stage, sim.restores

    def check():
        closing = stage not in ("open", "last_round") and restores == sim.restores
        assert not (chips and closing), f"{chips} in chips were handed out at the stage {stage}"

    return check


def exchange_chips(sim):
    guest = sim.rng.choice(sim.guests)
    drawn = sim.rng.choice([20, -20, -20, sim.card(guest).credits or 1])
    check = hands_out(sim, max(0, drawn))

    def booked(_):
        check()
        sim.model.booked(guest.id, credits=-drawn, chips=drawn)

    sim.order(DrawChips(guest.id, drawn) if drawn > 0 else HandInChips(guest.id, -drawn), booked)


def correct_balance(sim):
    guest, change = sim.rng.choice(sim.guests).id, sim.rng.choice([-10, 25])
    sim.order(
        CorrectBalance(guest, change, "miscounted"), lambda _: sim.model.booked(guest, change)
    )


def redeem(sim):
    if sim.codes:
        guest, code = sim.rng.choice(sim.codes[-2:])

        def booked(_):
            sim.model.booked(guest, packs=1)
            sim.seen["packs redeemed"] += 1

        sim.order(IssuePack(guest, sim.rng.choice([code, None])), booked)


def register_late(sim):
    chips = sim.rng.choice([0, PACK])
    check = hands_out(sim, chips)

    def booked(guest):
        check()
        sim.guests.append(sim.bank.ask(GetGuest(guest)))
        sim.model.booked(guest, credits=-chips, chips=chips, packs=1)

    sim.order(Register("Latecomer", as_chips=bool(chips)), booked)


def go_on_closing(sim):
    stage = sim.bank.ask(GetEvening()).stage
    if sim.late_in_the_evening and stage != "closed":
        stage = STAGES[STAGES.index(stage) + 1]
        move_to(sim.bank, stage)
        if stage == "closed":
            check_honours_and_tickets(sim.bank)
        sim.seen[f"stage {stage}"] += 1


IN_HALL = {exchange_chips: 6, correct_balance: 1, redeem: 5, register_late: 1.5, go_on_closing: 8}
