"""A Windows of our own in build/, for the Windows installer and the tests on Linux."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from building.steps import (
    BUILD,
    FOR_BUILDING,
    Command,
    emptied,
    install_program,
    require_programs,
    run,
    say,
)

_PYTHON_VERSION = "3.11"  # later ones ask WMI about the system, which crashes Wine 8
_HOME = BUILD / "wine"
_PYTHON, _PREFIX = _HOME / "python", _HOME / "prefix"
_SYSTEM = _PREFIX / "drive_c/windows/system32"
# Their libraries are written in Rust, which needs bcryptprimitives.dll.
_BEYOND_OLD_WINE = "modules,xlsx-in,logo,bank"
_SETTINGS = (
    "env",
    f"WINEPREFIX={_PREFIX}",
    "WINEDEBUG=-all",
    "WINEQT_QPA_PLATFORM=offscreen",  # Qt's Windows plug-in aborts under Wine 8
    # Microsoft's runtime, since Wine's lacks calls of numpy's and Qt's. No dialog may wait.
    "WINEDLLOVERRIDES=ucrtbase,msvcp140,msvcp140_1,msvcp140_2=n,b;"
    "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
)
WINE = (*_SETTINGS, "wine")


def python(packages: Sequence[str] = FOR_BUILDING) -> Command:
    """conda-forge's Python for Windows, with these packages and no others."""
    require_programs({"wine": "wine", "micromamba": "micromamba", "Xvfb": "xvfb"})
    if not (_PYTHON / "python.exe").exists():
        say("Fetching Python for Windows")
        wanted = ("--override-channels", "-c", "conda-forge", f"python={_PYTHON_VERSION}")
        run("micromamba", "create", "-qy", "-p", _PYTHON, "--platform", "win-64", *wanted)
    install_program(
        "--python",
        sys.executable,
        "--python-version",
        _PYTHON_VERSION,
        "--python-platform",
        "x86_64-pc-windows-msvc",
        "--target",
        emptied(_PYTHON / "Lib/site-packages"),
        packages=packages,
    )
    return [*_SETTINGS, f"WINEPATH={_PYTHON / 'Library/bin'}", "wine", _PYTHON / "python.exe"]


@contextmanager
def running() -> Iterator[None]:
    """A clean prefix, and a virtual screen for it."""
    say("Starting Wine")
    emptied(_PREFIX)
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
            run(*WINE, "winecfg", "-v", "win10")
            wait()
            shutil.copy(_PYTHON / "ucrtbase.dll", _SYSTEM)
            yield
        finally:
            subprocess.run([*_SETTINGS, "wineserver", "-k"])
            screen.terminate()


def wait() -> None:
    """Until every program in our prefix has ended."""
    run(*_SETTINGS, "wineserver", "-w")


def user_folder(name: str) -> Path:
    return next(_PREFIX.glob(f"drive_c/users/*/AppData/{name}"))


def selftest_options() -> list[str]:
    if (_SYSTEM / "bcryptprimitives.dll").exists():
        return []
    say(f"This Wine lacks bcryptprimitives.dll, so these are NOT RUN: {_BEYOND_OLD_WINE}")
    return ["--skip", _BEYOND_OLD_WINE]
