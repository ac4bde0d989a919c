"""What differs on a Mac, and on the night when the clocks change."""

import errno
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from http.client import HTTPSConnection

import appnope
import pytest

from risa_desktop.cli import main
from risa_desktop.laptop.awake import Awake
from risa_desktop.network import connection
from risa_desktop.office import times
from tests.programs import ROOT

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows lacks it")


@not_on_windows
def test_a_start_with_256_open_files_gets_enough_for_every_connection(tmp_path):
    script = f"""
import os, resource
from risa_desktop.cli import main
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
main(["guests", "list", "--data", {str(tmp_path)!r}])
files = [open(os.devnull) for _ in range(1500)]
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_program_does_not_nap_while_it_is_kept_awake(monkeypatch):
    active, ended = threading.Event(), threading.Event()

    @contextmanager
    def activity(reason):
        active.set()
        yield
        ended.set()

    monkeypatch.setattr(appnope, "nope_scope", activity)
    awake = Awake()
    awake.keep(True)
    assert active.wait(20) and not ended.is_set()
    awake.keep(False)
    assert ended.wait(20)


@pytest.mark.parametrize(("on_mac", "cause"), [(True, "Local Network"), (False, "firewall")])
def test_a_mac_with_no_route_is_told_of_its_permission(
    tmp_path, monkeypatch, capsys, on_mac, cause
):
    def deny(self):
        raise OSError(errno.EHOSTUNREACH, "No route to host")

    main(["bank", "code", "--data", str(tmp_path / "bank")])
    code = capsys.readouterr().out.strip()
    monkeypatch.setattr(connection, "_ON_MAC", on_mac)
    monkeypatch.setattr(HTTPSConnection, "connect", deny)
    joining = ["join", "127.0.0.1:9", code, "--name", "A", "--lang", "en"]
    assert main([*joining, "--data", str(tmp_path / "table")]) == 1
    assert cause in capsys.readouterr().err


@pytest.fixture
def prague(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


@not_on_windows
@pytest.mark.parametrize(
    ("now", "typed", "hours"),
    [
        (datetime(2027, 3, 27, 23), "4:00", 4),
        (datetime(2027, 10, 30, 23), "4:00", 6),
        (datetime(2027, 10, 30, 23), "2:30", 3.5),
        (datetime(2027, 10, 31, 2, 45), "2:15", 0.5),
        (datetime(2027, 10, 31, 2, 0, fold=1), "2:30", 0.5),
    ],
)
def test_a_closing_time_holds_when_the_clocks_change(prague, monkeypatch, now, typed, hours):
    assert times.time_until(typed, now) == timedelta(hours=hours)
    monkeypatch.setattr(times.time, "time", now.timestamp)
    assert times.clock_in(int(hours * 3_600_000)) == typed.zfill(5)
