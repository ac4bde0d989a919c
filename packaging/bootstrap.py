"""Set the checkout up in `.venv`, then start the program or run its tests.

usage: bootstrap.py run [ARGUMENTS OF risa] | test [ARGUMENTS OF pytest] | system [PACKAGES]
"""

from __future__ import annotations  # so that an old Python gets as far as its refusal

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "packaging" / "pins.txt"

# What the pinned libraries have wheels for.
PYTHONS = ((3, 11), (3, 12), (3, 13), (3, 14))
PLATFORMS = ("win-amd64", "linux-x86_64", "linux-aarch64", "macosx-arm64")
WHAT_WORKS = (
    "Risa Desktop needs the ordinary 64-bit Python 3.11, 3.12, 3.13 or 3.14: on Windows the x64 "
    "one, and on a Mac Apple silicon with macOS 12 or later (14 for Python 3.14)."
)

# Debian and Ubuntu names. The program itself names any of Qt's that are missing.
QT_PACKAGES = (
    "libdbus-1-3 libdrm2 libegl1 libfontconfig1 libgl1 libpulse0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1 "
    "libxkbcommon-x11-0 libxrandr2 libva-drm2"
)
TEST_PACKAGES = (
    f"{QT_PACKAGES} chromium iproute2 poppler-utils postgresql x11-xkb-utils xauth xdotool xvfb"
)


def install_system(packages: str) -> bool:
    """Install what is missing, where that takes no password. Says whether all is there."""
    if not (shutil.which("dpkg-query") and shutil.which("apt-get")):
        return False
    query = ["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", *packages.split()]
    listed = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    missing = [name for name in packages.split() if f"{name} installed" not in listed]
    if missing and os.geteuid() == 0:
        say(f"Installing {' '.join(missing)}")
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], stdout=sys.stderr)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", *missing]
        return subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL).returncode == 0
    if missing:
        say(f"Some system packages are missing: sudo apt install {' '.join(missing)}")
    return not missing


def python_here() -> tuple[tuple[int, int], str, bool]:
    """Its version, its platform, and whether it is the ordinary 64-bit kind."""
    system = sysconfig.get_platform()
    if platform.system() == "Darwin":  # a universal build does not say where it runs
        system = f"macosx-{platform.machine()}"
    unusual = sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED")
    return sys.version_info[:2], system, sys.maxsize > 2**32 and not unusual


def why_unfit(version: tuple[int, int], system: str, ordinary: bool) -> str:
    if version in PYTHONS and system in PLATFORMS and ordinary:
        return ""
    kind = "" if ordinary else " (32-bit, free-threaded or not CPython)"
    return f"This is Python {version[0]}.{version[1]} for {system}{kind}. {WHAT_WORKS}"


def install_python(extras: str, system_packages: str) -> None:
    wanted = ROOT.as_posix().encode() + PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extras}-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    install_system(system_packages)
    say("Setting up. This takes a minute or two, once.")
    has_pip = PYTHON.exists() and not subprocess.run([PYTHON, "-c", "import pip"]).returncode
    if not has_pip and subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        sys.exit("Python cannot make a virtual environment. On Debian, install python3-venv.")
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if subprocess.run(
        [*pip, "-c", PINS, "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr
    ).returncode:
        advice = f"It needs the internet, this once. {WHAT_WORKS}"
        sys.exit(f"The installation failed. {why_unfit(*python_here()) or advice}")
    subprocess.run([PYTHON, "-m", "compileall", "-q", ROOT / "risa_desktop"], stdout=sys.stderr)
    stamp.touch()


def hand_over(*arguments: str) -> int:
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), "-m", *arguments])
    return subprocess.run([PYTHON, "-m", *arguments]).returncode


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def main(command: str = "", *arguments: str) -> int:
    if sys.version_info < PYTHONS[0]:
        sys.exit(why_unfit(*python_here()))
    if command == "run":
        install_python("", QT_PACKAGES)
        return hand_over("risa_desktop", *arguments)
    if command == "test":
        install_python("[postgres,test]", TEST_PACKAGES)
        os.chdir(ROOT)
        workers = min(4, (os.cpu_count() or 1) + 1)  # one more, since many tests wait
        usual = "-q", "-n", str(workers), "--dist", "worksteal"
        return hand_over("pytest", *(arguments or usual))
    if command == "system":
        return int(not install_system(" ".join(arguments) or TEST_PACKAGES))
    say(__doc__)
    return 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
