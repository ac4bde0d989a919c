import json

import pytest

from risa_desktop.floor.preferences import DAMAGED, KIOSK, LOCKED, Preferences
from risa_desktop.laptop import preferences as chosen


def test_a_released_file_is_read_and_a_misshapen_value_gives_the_default(tmp_path):
    stored = {
        "games": ["dice"],
        "hosting": {"on": True, "host": "127.0.0.1", "port": 4750},
        "table_display": {"monitor": "HDMI/1", "shared": False},
        "leaderboard": None,
        "sound": "loud",
        "from a later version": 1,
    }
    (file := tmp_path / "laptop.json").write_text(json.dumps(stored))
    preferences = Preferences(file)
    assert chosen.CHOSEN_GAMES.read(preferences) == ["dice"]
    assert chosen.HOSTING.read(preferences) == chosen.Hosting(True, "127.0.0.1", 4750)
    assert chosen.TABLE_DISPLAY.read(preferences) == chosen.Placing("HDMI/1", shared=False)
    assert chosen.LEADERBOARD.read(preferences) is None
    assert chosen.SOUND.read(preferences) is False
    KIOSK.write(preferences, True)
    assert json.loads(file.read_text()) == stored | {"kiosk": True}


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 40, b'{"locked": tr', b"[]", b'{"locked": "\xff"}', b'{"locked": 1}']
)
def test_a_damaged_file_reads_as_locked(tmp_path, content):
    (file := tmp_path / "laptop.json").write_bytes(content)
    assert LOCKED.read(Preferences(file)) and DAMAGED.read(Preferences(file))


def test_a_missing_file_is_no_damage_and_nor_is_notepads_mark(tmp_path):
    file = tmp_path / "laptop.json"
    assert not LOCKED.read(Preferences(file))
    file.write_text('{"kiosk": true}\r\n', encoding="utf-8-sig")
    assert KIOSK.read(Preferences(file)) and not DAMAGED.read(Preferences(file))
