"""What the builds for all systems share. It needs only Python's own library."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PINS = PACKAGING / "pins.txt"
VERSION: str = runpy.run_path(str(ROOT / "risa_desktop" / "__init__.py"))["__version__"]
LICENCES = "LICENCES.txt"
FOR_BUILDING = (".[build]",)

Command = Sequence[str | Path]
_began = time.monotonic()


def say(text: str) -> None:
    print(f"[{time.monotonic() - _began:4.0f} s] {text}", file=sys.stderr, flush=True)


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


def require_programs(packages: Mapping[str, str]) -> None:
    """`packages` says, for each program, what to install."""
    missing = sorted({package for name, package in packages.items() if not shutil.which(name)})
    require(not missing, f"Install these first: {', '.join(missing)}")


def run(*command: str | Path, **environment: str) -> None:
    # Through a pipe, because Python under Wine cannot start with its output in a file.
    with subprocess.Popen(
        command, env=os.environ | environment, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
    ) as done:
        for line in done.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    require(not done.returncode, f"Exit status {done.returncode}: {' '.join(map(str, command))}")


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=PIPE, text=True, check=True).stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def snapshot(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def native_python(work: Path) -> Command:
    """A fresh environment with the program, its pinned dependencies and PyInstaller."""
    require(sys.version_info < (3, 14), "The installers' Qt needs Python 3.11, 3.12 or 3.13.")
    run(sys.executable, "-m", "venv", "--without-pip", work / "env")
    python = _program_in(work / "env", "python")
    install_program("--python", python)
    return [python]


def install_program(*where: str | Path, packages: Sequence[str] = FOR_BUILDING) -> None:
    """With uv, which can also install for another system than the one it runs on."""
    say("Installing the pinned dependencies")
    tools = BUILD / "tools"
    if not _program_in(tools, "pip").exists():
        run(sys.executable, "-m", "venv", tools)
    run(_program_in(tools, "python"), "-m", "pip", "install", "-q", _pin("uv"))
    fresh = ("--reinstall-package", "risa-desktop", "--link-mode", "copy")
    pins = PINS.relative_to(ROOT)  # uv takes a space for the end of this path
    wanted: Command = ("--constraint", pins, "--build-constraint", pins, *packages)
    run(
        _program_in(tools, "uv"),
        "-q",
        "--directory",
        ROOT,
        "pip",
        "install",
        *fresh,
        *where,
        *wanted,
    )


def freeze(python: Command, work: Path) -> Path:
    """Gives the folder with the frozen program. Icons and licences are in `work / "risa"`."""
    say("Freezing the program")
    places = ("--workpath", work, "--distpath", work / "frozen")
    # Isolated, or the checkout in the current folder would be taken for the installed program.
    pyinstaller = ("-I", "-m", "PyInstaller", "--log-level", "WARN")
    run(*python, *pyinstaller, *places, PACKAGING / "risa.spec")
    return work / "frozen"


def _program_in(environment: Path, name: str) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def _pin(name: str) -> str:
    return str(re.findall(rf"^{name}==\S+", PINS.read_text(encoding="utf-8"), re.MULTILINE)[0])
