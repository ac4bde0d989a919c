import pytest

from risa_desktop.cli import main
from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.evenings.evenings import (
    earlier_evenings,
    open_earlier_evening,
)
from risa_desktop.office.evenings.restart import Keep, start_evening
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.refusal import Refused
from tests.erasing import erase_names
from tests.evenings import register, spin


def test_a_new_evening_is_clean_and_the_old_one_comes_back(tmp_path):
    folder = Folder(tmp_path)
    with open_station(tmp_path) as station:
        register(station, "Jana", 120)
    start_evening(folder, Keep())
    with open_station(tmp_path) as station:
        assert station.ask(GetEvening()).guests == 0
    (earlier,) = earlier_evenings(folder)
    assert earlier.state.guests == 1
    open_earlier_evening(folder, earlier.folder)
    with open_station(tmp_path) as station:
        assert [(one.name, one.credits) for one in station.ask(Standings())] == [("Jana", 120)]
    assert [one.state.guests for one in earlier_evenings(folder)] == [0]


def test_erased_names_are_in_no_file_and_the_books_still_hold(station):
    secrets = "Kvasnicka", "Borgqueen", "TCKT88417"
    guest = station.ask(Register(f"Jana {secrets[0]}", *secrets[1:]))
    spin(station, 1, (station.sit("roulette", guest=guest), 5, "red"))

    def traces():
        files = [file.read_bytes().lower() for file in station.folder.path.glob("*.sqlite*")]
        return {word for word in secrets if any(word.lower().encode() in file for file in files)}

    with pytest.raises(Refused, match="closed evening"):
        erase_names(station)
    station.ask(MoveToStage("open", "closed"))
    assert traces() == set(secrets)
    erase_names(station)
    assert traces() == set()
    assert [(one.name, one.credits) for one in station.ask(Standings())] == [("", 52)]
    assert len(station.table.past_rounds("roulette")) == 1
    assert main(["verify", "--data", str(station.folder.path)]) == 0
