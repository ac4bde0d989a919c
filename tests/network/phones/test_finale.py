"""A guest's tickets, prizes and night, on their home page."""

from msgspec.structs import replace

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.settings import SHOW, Step
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.prizes import AddPrizes, SellPrize
from tests.evenings import move_to, spin, throw_darts
from tests.finale import go_to


def test_tickets_show_only_with_a_raffle_and_follow_the_games(night, cashier):
    jana = night.guest("Jana")
    assert jana.home().keys().isdisjoint({"tickets", "won", "night", "crews"})
    cashier.ask(AddPrizes("Mug", 0, goes_to="raffle"))
    assert jana.home()["tickets"]["title"] == "Raffle: 1 ticket"
    lost = spin(cashier, 0, (cashier.sit("roulette", badge=jana.card.badge), 47, "red"))
    cashier.sync()
    assert jana.home()["tickets"]["title"] == "Raffle: 2 tickets"
    throw_darts(cashier, cashier.sit("darts", badge=jana.card.badge), "miss", "miss", "miss")
    cashier.sync()
    assert jana.home()["tickets"]["title"] == "Raffle: 3 tickets"
    cashier.table.void(lost, "a wrong number")
    cashier.sync()
    tickets = jana.home()["tickets"]
    assert [it["label"] for it in tickets["stubs"] if "look" in it] == ["Check-in", "Darts"]
    assert "one more ticket" in tickets["advice"]
    cashier.ask(EditGuest(jana.card.id, "Jana", "", False, out_of_competition=True))
    home = jana.home()
    assert "tickets" not in home and home["wallet"]["facts"][0]["label"] == "Out of competition"


def test_a_winner_is_told_once_the_projector_has_shown_it(night, cashier):
    phones = {it.card.id: it for it in map(night.guest, ("Jana", "Petr"))}
    for guest in phones:
        cashier.ask(EditGuest(guest, "Guest", "", False, "Defiant"))
    cashier.ask(AddPrizes("Mug", 0, goes_to="raffle"))
    cashier.ask(AddPrizes("Keg", 0, goes_to="crew"))
    move_to(cashier, "closed")

    def told():
        return {g: [it["value"] for it in p.home().get("won", ())] for g, p in phones.items()}

    go_to(cashier, Step("crews", "prize", 2))
    winner = go_to(cashier, Step("raffle", "prize", 1)).prize.winner
    assert list(told().values()) == [["Keg"], ["Keg"]]
    with cashier.bank.transaction(writing=True) as transaction:  # seven seconds go by
        show = SHOW.load(transaction.db)
        SHOW.save(transaction.db, replace(show, since=show.since - 7000))
    assert told() == {guest: ["Mug", "Keg"] if guest == winner else ["Keg"] for guest in phones}


def test_the_night_ends_on_one_card_once_the_podium_is_over(night, cashier):
    jana = night.guest("Jana")
    night.guest("Petr", 500)
    cashier.ask(EditGuest(jana.card.id, "Jana", "", False, "Defiant"))
    seat = cashier.sit("roulette", badge=jana.card.badge)
    for number, stake in ((2, 7), (17, 5), (2, 20)):
        spin(cashier, number, (seat, stake, "17"))
    cashier.table.void(spin(cashier, 17, (seat, 50, "17")), "a wrong number")
    cashier.table.leave(seat)
    cashier.sync()
    assert jana.home()["wallet"]["crew"] == "Crew Defiant: place 1 of 1"
    cashier.ask(FreezeHall(True))
    move_to(cashier, "closed")
    cashier.ask(AddPrizes("Tribble", 100))
    cashier.ask(SellPrize(1, jana.card.id, 100))
    go_to(cashier, Step("podium", "place", 2))
    assert jana.home().keys().isdisjoint({"night", "crews"})
    go_to(cashier, Step("thanks"))
    card = jana.home()["night"]
    assert (card["place"], card["among"], card["games"]) == ("2nd", "of 2", "Roulette")
    assert [it["value"] for it in card["figures"]] == ["195", "+175", "3"]
    assert card["curve"] == [0, 47, 40, 215, 195]
    assert [it["label"] for it in card["honours"]] == ["The greatest win", "The explorer"]
