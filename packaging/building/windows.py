"""A per-user setup.exe, built on Windows, or on Linux with Wine."""

import os
import shutil
import subprocess
import time
from contextlib import nullcontext
from pathlib import Path

from building import wine
from building.steps import (
    BUILD,
    DIST,
    LICENCES,
    PACKAGING,
    VERSION,
    emptied,
    freeze,
    native_python,
    require,
    require_programs,
    run,
    say,
    snapshot,
)

SETUP = DIST / f"risa-desktop-{VERSION}-setup.exe"
FILES = (SETUP,)
MOST_MEGABYTES = 100

_NATIVE = os.name == "nt"
_START = () if _NATIVE else wine.WINE
_TITLE = "Risa Desktop"
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\RisaDesktop"
_UNINSTALL_SECONDS = 120


def build() -> None:
    require_programs({"makensis": "nsis"})
    work = emptied(BUILD / "windows")
    python = native_python(work) if _NATIVE else wine.python()
    with nullcontext() if _NATIVE else wine.running():
        program = freeze(python, work) / "risa-desktop"
    shutil.copy(work / "risa" / LICENCES, program)
    say("Packing setup.exe")
    art = {"ICON": work / "risa/risa.ico", "BANNER": work / "risa/banner.bmp"}
    facts = {"VERSION": VERSION, "PROGRAM": program, "SETUP": SETUP, **art}
    defines = (f"-D{name}={value}" for name, value in facts.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, PACKAGING / "setup.nsi")


def try_out() -> None:
    if _NATIVE:
        _try_installed(Path(os.environ["LOCALAPPDATA"]), Path(os.environ["APPDATA"]), [])
    else:
        with wine.running():
            folders = wine.user_folder("Local"), wine.user_folder("Roaming")
            _try_installed(*folders, wine.selftest_options())


def _try_installed(local: Path, roaming: Path, selftest_options: list[str]) -> None:
    say("Installing, upgrading and uninstalling")
    require(not _is_listed(), f"{_TITLE} is installed here, and the trial would remove it.")
    installed, data = local / "Programs" / _TITLE, local / _TITLE
    shortcut = roaming / f"Microsoft/Windows/Start Menu/Programs/{_TITLE}.lnk"
    data_is_ours = not data.exists()
    run(*_START, SETUP, "/S")
    try:
        require(shortcut.exists() and _is_listed(), "The program is not in the menu and the list.")
        if data_is_ours:
            run(*_START, installed / "risa.exe", "rehearse", "--rounds", "2")
        evening = snapshot(data)
        obsolete = installed / "_internal" / "of-an-older-version"
        obsolete.touch()
        run(*_START, SETUP, "/S")
        require(not obsolete.exists(), "The upgrade kept a file of the older version.")
        run(*_START, installed / "risa.exe", "selftest", *selftest_options)
        run(*_START, installed / "risa-desktop.exe", "selftest", "--only", "fonts")
    finally:
        _uninstall(installed)
    require(not (installed.exists() or shortcut.exists() or _is_listed()), "Something is left.")
    require(evening and snapshot(data) == evening, "The evening's data has changed.")
    if data_is_ours:
        shutil.rmtree(data)


def _uninstall(installed: Path) -> None:
    run(*_START, installed / "uninstall.exe", "/S")
    # It hands the work to a copy of itself, and returns at once. The folder goes last.
    deadline = time.monotonic() + _UNINSTALL_SECONDS
    while installed.exists() and time.monotonic() < deadline:
        time.sleep(0.5)


def _is_listed() -> bool:
    query = [*_START, "reg", "query", _UNINSTALL_KEY]
    return (
        subprocess.run(query, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode == 0
    )
