import pytest

from risa_desktop.network.phones.phone_table import PhoneTable
from risa_desktop.network.phones.scene import Tap
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.rules.attractions.game import Spin
from risa_desktop.rules.attractions.wording import result_line
from tests.evenings import seat_new_guest
from tests.fair import open_fair

GAME = "attractions"


@pytest.fixture
def phones(station, tmp_path):
    open_fair(station)
    keys = SeatKeys(tmp_path / "phones.json")
    sittings = [seat_new_guest(station, GAME, name) for name in ("Jana", "Petr")]
    for sitting in sittings:
        keys.bind(keys.code_for(sitting), sitting)
    return PhoneTable(station, keys), *sittings


def stake(table, sitting, amount):
    scene = table.scene(sitting)
    table.tap(sitting, Tap(scene.ticket, scene.choices[-1].move, amount))


def test_a_guest_stakes_and_learns_the_outcome_only_when_the_wheel_stops(station, phones):
    table, jana, _ = phones
    assert [cell.value for cell in table.scene(jana).felt.cells] == ["–", "2×", "1× +10"]
    stake(table, jana, 20)
    station.table.suspense.act_out(GAME, True)
    paid = station.table.play(GAME, Spin()).previous
    turning = table.scene(jana)
    assert (turning.headline, turning.detail, turning.me.amount) == (
        "The wheel is turning",
        "",
        "27",
    )
    assert not any(cell.look for cell in turning.felt.cells)
    station.table.suspense.reveal(GAME, paid.id)
    shown = table.scene(jana)
    assert shown.detail == result_line(paid.view.outcome, 20)
    assert [cell.label for cell in shown.felt.cells if cell.look] == [paid.view.outcome.name]


def test_nobody_slips_into_a_quiz_or_into_a_real_round(station, phones):
    table, jana, petr = phones
    station.table.choose(GAME, "running", "Quiz")
    assert table.scene(jana).choices == ()
    station.table.choose(GAME, "running", "Wheel")
    station.table.set_mode(GAME, "real")
    stake(table, jana, 5)
    assert table.scene(petr).choices == ()
