import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from risa_desktop.floor.files import read_json, write_json
from risa_desktop.office.verify.verify import verify
from tests.evenings import refused


def test_neither_a_folder_nor_an_evening_is_written_over(station):
    with refused("is_a_folder"):
        write_json(Path(), {})
    for name in ("bank.sqlite", "table.sqlite", "table.sqlite-wal"):
        with refused("backup_over_evening"):
            write_json(station.folder.path / name, {})
    assert verify(station.folder.path).problems == []


def test_a_file_is_replaced_though_someone_reads_it_for_a_moment(tmp_path):
    """Only Windows stands in the way."""
    path = tmp_path / "pin.json"
    write_json(path, "old")
    with path.open("rb") as reader:
        closing = threading.Timer(0.1, reader.close)
        closing.start()
        write_json(path, "new")
        closing.join()
    assert read_json(path, str) == "new"


def test_a_file_is_read_while_it_is_being_replaced(tmp_path):
    path = tmp_path / "pin.json"
    write_json(path, 0)
    with ThreadPoolExecutor(1) as writer:
        writing = writer.submit(lambda: [write_json(path, n) for n in range(100)])
        while not writing.done():
            assert read_json(path, int) in range(100)
            time.sleep(0.001)
        writing.result()
