import pytest

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.wallets import DrawChips, HandInChips
from risa_desktop.floor.bank.tables.stations import enrol
from risa_desktop.office.requests.closing import GetClosing, MoveToStage
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, RemovePrize, SellPrize, UndoSale
from risa_desktop.office.requests.rule_log import ChangeRules, RuleLog
from risa_desktop.office.rules_draft import Draft
from risa_desktop.refusal import Refused
from risa_desktop.rules.roulette.game import Lock
from tests.evenings import bet, card_of, register, seat_new_guest, spin


def move_to(station, stage):
    station.ask(MoveToStage(station.stage, stage))


def unfinished(station):
    found = station.ask(GetClosing()).unfinished
    return {one.cause: [guest.name for guest in one.guests] for one in found}


def refusal_of(station, request):
    with pytest.raises(Refused) as refused:
        station.ask(request)
    return refused.value.code


def test_each_stage_names_what_the_next_would_leave_behind(station):
    petr = register(station, "Petr")
    station.ask(DrawChips(petr.id, 20))
    bet(station, seat_new_guest(station, "roulette", "Jana"), 5, "red")
    station.table.play("roulette", Lock())
    assert unfinished(station) == {}
    move_to(station, "last_round")
    assert unfinished(station) == {"in_round": ["Jana"]}
    move_to(station, "cash_in")
    assert unfinished(station) == {"in_round": ["Jana"], "holding_chips": ["Petr"]}
    station.table.void(station.table.view("roulette").round.id, "closing")
    station.ask(HandInChips(petr.id, 25))
    assert unfinished(station) == {}
    move_to(station, "count")
    assert unfinished(station) == {"uncounted": []}
    station.table.count_chips("final", 5)
    assert unfinished(station) == {}


def test_a_silent_table_is_named(station):
    with station.bank.transaction(writing=True) as transaction:
        enrol(transaction, "far", "Table 9", "table")
    move_to(station, "last_round")
    (silent,) = station.ask(GetClosing()).unfinished
    assert (silent.cause, silent.station_name) == ("silent", "Table 9")


def test_a_second_desk_does_not_undo_the_first_unawares(station):
    move_to(station, "count")
    assert refusal_of(station, MoveToStage("open", "last_round")) == "stage_stale"
    before = Draft.of(station.rules)
    station.ask(ChangeRules(before.text, before.changed("packs.credits", 50).text))
    other = before.changed("rings.throws", 3)
    assert refusal_of(station, ChangeRules(before.text, other.text)) == "rules_stale"
    both = other.redone_on(before, Draft.of(station.rules)).rules()
    assert (both.packs.credits, both.games["rings"].throws) == (50, 3)


def test_a_change_of_the_rules_is_logged(station):
    station.sign_on("Alena")
    before = Draft.of(station.rules)
    after = before.changed("rings.max_wins", 3).confirmed("dice.jackpot")
    station.ask(ChangeRules(before.text, after.text))
    (change,) = station.ask(RuleLog())
    assert (change.operator, change.confirmed) == ("Alena", ["dice.jackpot"])
    assert change.changed == {"rings.max_wins": (0, 3)}


def test_a_prize_costs_credits_and_changes_no_place(station):
    jana, petr, eva = (
        register(station, *one) for one in (("Jana", 500), ("Petr", 90), ("Eva", 90))
    )
    station.ask(AddPrizes("Plush tribble", 100, 2))
    first, second = (line.prize.id for line in station.ask(Prizes()))
    assert refusal_of(station, SellPrize(first, jana.id, 450)) == "not_closed"
    move_to(station, "closed")
    fixed = station.ask(Standings())
    assert [one.place for one in fixed] == [1, 2, 2]
    assert refusal_of(station, SellPrize(first, eva.id, 90)) == "below_price"
    assert refusal_of(station, SellPrize(first, petr.id, 100)) == "not_enough_credits"
    station.ask(SellPrize(first, jana.id, 450))
    assert card_of(station, jana).wallet == 50
    assert station.ask(Standings()) == fixed
    assert refusal_of(station, SellPrize(first, jana.id, 100)) == "prize_sold"
    assert refusal_of(station, RemovePrize(first)) == "prize_sold"
    assert refusal_of(station, MoveToStage("closed", "count")) == "prizes_sold"
    station.ask(RemovePrize(second))
    assert [line.holder for line in station.ask(Prizes())] == ["Jana"]
    station.ask(UndoSale(first))
    assert refusal_of(station, UndoSale(first)) == "prize_unsold"
    move_to(station, "open")
    assert card_of(station, jana).credits == 500


def test_the_last_round_is_awaited_until_it_is_played(station):
    jana = seat_new_guest(station, "roulette", "Jana")
    spin(station, 1, (jana, 5, "red"))
    move_to(station, "last_round")
    assert unfinished(station) == {"to_play": ["Jana"]}
    spin(station, 1, (jana, 5, "red"))
    assert unfinished(station) == {}
