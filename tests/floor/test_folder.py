import errno
from pathlib import Path

import pytest

from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.refusal import Refused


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
