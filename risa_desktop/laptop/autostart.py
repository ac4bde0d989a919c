"""Starting at login, for this user alone."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import risa_desktop

_NAME = "Risa Desktop"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_AGENT = "cz.casinorisa.desktop"


def command_for(folder: Path) -> list[str]:
    options = ["--data", str(folder.resolve())]
    if getattr(sys, "frozen", False):
        windowed = Path(sys.executable).with_name("risa-desktop.exe")  # risa.exe has a console
        return [str(windowed) if windowed.exists() else sys.executable, *options]
    python = Path(sys.executable)
    windowless = python.with_name("pythonw.exe")
    start = [str(windowless if windowless.exists() else python)]
    home = Path(risa_desktop.__file__).resolve().parent.parent
    if home.name == "site-packages":
        return [*start, "-m", "risa_desktop", *options]
    # A checkout need not be installed, and a login starts elsewhere.
    code = f"import sys;sys.path.insert(0,{str(home)!r});import risa_desktop.__main__"
    return [*start, "-c", code, *options]


def starts_at_login() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _NAME))
        return False
    return _entry_path().exists()


def start_at_login(command: Sequence[str] | None) -> None:
    """`None` turns it off."""
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if command:
                winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command))
            else:
                with suppress(FileNotFoundError):
                    winreg.DeleteValue(key, _NAME)
    elif command:
        _entry_path().parent.mkdir(parents=True, exist_ok=True)
        entry = launch_agent if sys.platform == "darwin" else desktop_entry
        _entry_path().write_bytes(entry(command))
    else:
        _entry_path().unlink(missing_ok=True)


def launch_agent(command: Sequence[str]) -> bytes:
    import plistlib

    return plistlib.dumps({"Label": _AGENT, "ProgramArguments": list(command), "RunAtLoad": True})


def desktop_entry(command: Sequence[str]) -> bytes:
    line = " ".join(map(_desktop_word, command))
    return os.fsencode(f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\n")


def _desktop_word(word: str) -> str:
    # The format escapes twice: once inside the quotes, and once as a string value.
    quoted = re.sub(r'(["`$\\])', r"\\\1", word)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'


def _entry_path() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_AGENT}.plist"
    settings = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return settings / "autostart" / "risa-desktop.desktop"
