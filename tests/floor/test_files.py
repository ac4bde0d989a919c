from pathlib import Path

from risa_desktop.floor.files import write_json
from risa_desktop.office.verify import verify
from tests.evenings import refused


def test_neither_a_folder_nor_an_evening_is_written_over(station):
    with refused("is_a_folder"):
        write_json(Path(), {})
    for name in ("bank.sqlite", "table.sqlite", "table.sqlite-wal"):
        with refused("backup_over_evening"):
            write_json(station.folder.path / name, {})
    assert verify(station.folder.path).problems == []
