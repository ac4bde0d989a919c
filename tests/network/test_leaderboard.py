from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.floor.bank.settings import Step
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.requests.hall_board import GetHallBoard
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from tests.evenings import move_to, register, spin
from tests.finale import go_to
from tests.loopback import Hall


def test_a_joined_desk_runs_the_leaderboard(bank_url, tmp_path):
    with open_bank(tmp_path, bank_url, create=True) as bank, Hall(bank, tmp_path) as hall:
        desk, table = hall.station("desk", role="desk"), hall.station("table")
        card, shy = register(desk, "Jana", 47, "Dax"), register(desk, "Petr", 100)
        desk.ask(PlanHall(3_600_000, 10, 100))
        jana = table.sit("roulette", badge=card.badge)
        spin(table, 17, (jana, 10, "17"))
        table.sync()
        desk.ask(FreezeHall(True))
        spin(table, 17, (jana, 10, "17"))
        table.sync()
        desk.ask(EditGuest(shy.id, "Petr", "", True))

        board = desk.ask(GetHallBoard())
        assert [(each.place, each.name, each.credits) for each in board.leaders] == [
            (1, "Dax", 397)
        ]
        assert [(win.name, win.credits) for win in board.wins] == [("Dax", 350)]
        assert board.frozen and board.closes_in_ms > 0 and board.race[card.id][-1] == 397
        desk.ask(FreezeHall(False))
        assert len(desk.ask(GetHallBoard()).wins) == 2
        move_to(desk, "closed")
        podium = go_to(desk, Step("podium", "place", 1)).winners
        assert [(each.name, each.value) for each in podium] == [("Dax", 747), ("", 100)]
