"""The office at a second desk, with every request and reply encoded, on either database."""

import csv
from contextlib import closing

import pytest

from risa_desktop.cli import main
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.tables.disputes import VoidRound
from risa_desktop.office.requests.closing import GetClosing, MoveToStage
from risa_desktop.office.requests.journal import FindEntries, FindRounds, ReadLedger, Search
from risa_desktop.office.requests.prizes import AddPrizes, Prizes, SellPrize
from risa_desktop.office.requests.rule_log import ChangeRules, RuleLog
from risa_desktop.office.requests.statistics import GetStatistics, LevelsSince
from risa_desktop.office.requests.trays import OwnTray, Trays
from risa_desktop.refusal import Refused
from tests.erasing import erase_names, sweep
from tests.evenings import spin
from tests.hall import Hall


def test_an_evening_is_run_from_a_second_desk(tmp_path, bank_url):
    with closing(Hall(tmp_path, bank_url)) as hall:
        desk, table = hall.join("Desk", "desk"), hall.join("Table 1")
        desk.ask(ChangeRules(desk.rules.text, "[roulette.returns]\neven_money = 3\n"))
        assert desk.ask(RuleLog())[0].changed == {"roulette.returns.even_money": (2, 3)}
        jana = hall.register("Jana Šťastná")
        seat = table.sit("roulette", badge=jana.badge)
        table.table.count_chips("float", 100)
        won, lost = (spin(table, number, (seat, 10, "red")) for number in (1, 2))
        table.table.count_chips("count", 90)
        table.sync()
        desk.ask(VoidRound(lost, "wrong player"))
        table.sync()

        search = Search("stastna", "roulette", table.id, minute=8 * 60)
        assert [(one.id, one.status) for one in desk.ask(FindRounds(search))] == [
            (lost, "voided"),
            (won, "paid"),
        ]
        assert {line.round for line in desk.ask(FindEntries(search))} == {won, lost}
        assert desk.ask(ReadLedger()).lines[0].name == jana.name
        assert desk.ask(GetStatistics()).result == -20 - 10
        assert desk.ask(LevelsSince())[-1].in_play == 67
        assert table.ask(OwnTray()) == desk.ask(Trays())[1]
        with pytest.raises(Refused, match="Only the cashier"):
            table.ask(Trays())

        hall.clock.seconds += 60
        desk.ask(MoveToStage("open", "closed"))
        (silent,) = desk.ask(GetClosing()).unfinished
        assert (silent.cause, silent.station_name) == ("silent", "Table 1")
        assert [(guest.name, guest.credits) for guest in silent.guests] == [(jana.name, 67)]
        table.sync()
        assert desk.ask(GetClosing()).unfinished == []

        desk.ask(AddPrizes("Tribble", 5))
        desk.ask(SellPrize(1, jana.id, 60))
        assert desk.ask(Prizes())[0].holder == jana.name
        erase_names(desk)
        sweep(table)
        assert [(one.name, one.credits) for one in desk.ask(Standings())] == [("", 67)]
        assert jana.name.encode() not in table.folder.table_file.read_bytes()

    for option, place in (("--database", bank_url), ("--data", tmp_path / "Table 1")):
        assert main(["export", "journal", str(tmp_path / "j.csv"), option, str(place)]) == 0
        with (tmp_path / "j.csv").open(encoding="utf-8-sig", newline="") as file:
            kinds = {row["kind"] for row in csv.DictReader(file)}
        assert "payout" in kinds
        assert ("prize" in kinds) == (option == "--database")
    assert main(["verify", "--database", bank_url]) == 0
