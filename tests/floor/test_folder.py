import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_station
from risa_desktop.office.backups.backup import back_up
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from tests.evenings import register


def test_an_evening_that_is_brought_back_leaves_no_empty_folder_behind(tmp_path):
    folder = Folder(tmp_path)
    open_station(tmp_path).close()
    with folder.held():
        folder.bring_back(folder.set_aside())
    assert folder.has_evening
    assert list((tmp_path / "earlier").iterdir()) == []


def hold(monkeypatch, held):
    """As on Windows, where a file that another program has open cannot be moved."""
    move = Path.replace

    def replace(file, target):
        if file == held:
            monkeypatch.setattr(Path, "replace", move)
            raise PermissionError(errno.EACCES, "in use", str(file))
        return move(file, target)

    monkeypatch.setattr(Path, "replace", replace)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*.sqlite*")}


@pytest.mark.parametrize("name", ["bank.sqlite", "table.sqlite", "bank.sqlite-checked"])
@pytest.mark.parametrize("side", ["present", "earlier", "new evening"])
def test_a_file_held_by_another_program_moves_nothing(tmp_path, monkeypatch, side, name):
    folder = Folder(tmp_path)
    open_station(tmp_path).close()
    earlier = folder.set_aside()
    open_station(tmp_path).close()
    before = contents(tmp_path)
    hold(monkeypatch, (earlier if side == "earlier" else folder).path / name)
    with pytest.raises(Refused, match="open in another program"):
        folder.set_aside() if side == "new evening" else folder.bring_back(earlier)
    assert contents(tmp_path) == before
    assert list((tmp_path / "earlier").iterdir()) == [earlier.path]


KILLED = """
import os, pathlib, sys
from risa_desktop.cli import main

moves, move = int(sys.argv.pop(1)), pathlib.Path.replace


def replace(file, target):
    global moves
    if file.parent != target.parent and (moves := moves - 1) < 0:
        os._exit(9)
    return move(file, target)


pathlib.Path.replace = replace
sys.exit(main(sys.argv[1:]))
"""


def run_until_killed(moves, *arguments):
    command = [sys.executable, "-c", KILLED, str(moves), *map(str, arguments)]
    assert subprocess.run(command, check=False).returncode == 9


@pytest.fixture
def played(tmp_path):
    """An evening with a PIN, whose backup lacks its second guest."""
    with open_station(data := tmp_path / "data") as station:
        register(station, "Jana")
        station.set_pin("1701")
        back_up(data, tmp_path / "backup.zip")
        station.bank.ask(Register("Petr"))
    return Folder(data)


def opened(folder):
    with open_station(folder.path) as station:
        found = sorted((guest.name, guest.packs) for guest in station.ask(FindGuests()))
        assert station.guard.has_pin
    assert not [*folder.path.glob(".*"), *folder.path.glob("moving.json")]
    return found


@pytest.mark.parametrize("moves", [1, 4, 6])
def test_a_restore_that_is_killed_between_its_moves_is_finished(played, tmp_path, moves):
    run_until_killed(moves, "--data", played.path, "restore", tmp_path / "backup.zip")
    assert opened(played) == [("Jana", 1)]
    (kept,) = played.earlier_evenings()
    assert verify(kept.path).ok


def test_so_is_a_clearing_also_by_a_command_that_would_begin_an_evening(played):
    run_until_killed(4, "--data", played.path, "evening", "restart")
    with open_bank(played.path, create=True) as bank:
        assert len(bank.ask(FindGuests())) == 2
    assert opened(played) == [("Jana", 0), ("Petr", 0)]


def test_it_is_undone_if_the_new_files_are_gone(played):
    run_until_killed(4, "--data", played.path, "evening", "restart")
    for scratch in played.path.glob(".beginning-*"):
        shutil.rmtree(scratch)
    assert opened(played) == [("Jana", 1), ("Petr", 1)]
    assert played.earlier_evenings() == []
