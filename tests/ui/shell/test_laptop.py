import os
import plistlib
import shlex
import struct
import subprocess
import sys
import wave
from types import SimpleNamespace
from typing import get_args

import psutil
import pytest

from risa_desktop.laptop import autostart
from risa_desktop.ui.kit.scores import Sound, write_sound
from risa_desktop.ui.shell.alerts import Alerts
from risa_desktop.ui.shell.libraries import missing_packages, needed_libraries
from risa_desktop.ui.shell.supplies import Supplies

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux's own files")


@on_linux
def test_start_at_login_writes_an_entry_that_starts_the_program(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    entry = tmp_path / "autostart" / "risa-desktop.desktop"
    driver.press("F12")
    driver.click("Start when I log in")
    command = shlex.split(entry.read_text().partition("Exec=")[2])
    assert command[-2:] == ["--data", str(driver.station.folder.path)]
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": ""}}
    assert subprocess.check_output([*command, "--version"], **elsewhere).startswith(b"risa ")
    driver.click("Start when I log in")
    assert not entry.exists()


def test_login_entries_keep_awkward_paths_whole():
    command = ["/opt/Risa večer/risa", '100% "$HOME"']
    assert plistlib.loads(autostart.launch_agent(command))["ProgramArguments"] == command
    line = autostart.desktop_entry(command).decode().splitlines()[-1]
    assert line == r'Exec="/opt/Risa večer/risa" "100%% \\"\\$HOME\\""'


def test_a_low_battery_is_announced_until_the_laptop_is_plugged_in(driver, monkeypatch):
    battery = SimpleNamespace(percent=12.4, power_plugged=False)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: battery)
    alerts = driver.window.findChild(Alerts)
    alerts.check_supplies()
    driver.wait_until(lambda: "The battery is at 12%" in driver.text())
    battery.power_plugged = True
    alerts.check_supplies()
    driver.wait_until(lambda: "battery" not in driver.text())


def test_a_nearly_full_disk_is_announced():
    assert Supplies(free_mb=5000).warnings() == []
    assert Supplies(free_mb=80).warnings() == ["The disk has only 80 MB free. Make some room."]


@on_linux
def test_a_missing_library_is_named_by_its_package():
    assert missing_packages({"libc.so.6": "libc6", "libabsent.so.1": "libabsent1"}) == [
        "libabsent1"
    ]
    assert "libxcb-cursor0" in needed_libraries({"DISPLAY": ":0"}).values()
    assert "libxcb-cursor0" not in needed_libraries({"QT_QPA_PLATFORM": "offscreen"}).values()


@pytest.mark.parametrize("name", get_args(Sound))
def test_a_sound_is_audible_and_fades_out(tmp_path, name):
    write_sound(name, tmp_path / "sound.wav")
    with wave.open(str(tmp_path / "sound.wav")) as file:
        levels = struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))
    assert max(levels) > 3000 and max(map(abs, levels[-20:])) < 300


def test_the_mute_key_is_remembered(driver, station):
    assert driver.services.sounds.muted
    driver.press("Ctrl+M")
    assert not driver.services.sounds.muted and station.preferences.get("sound", False)
