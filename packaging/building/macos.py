"""An app in a disk image, built on a Mac for that Mac's kind of processor."""

import platform
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from building.steps import (
    BUILD,
    DIST,
    LICENCES,
    VERSION,
    emptied,
    freeze,
    native_python,
    require,
    run,
    say,
)

APP = "Risa Desktop.app"
IMAGE = DIST / f"risa-desktop-{VERSION}-macos-{platform.machine()}.dmg"
FILES = (IMAGE,)
MOST_MEGABYTES = 100


def build() -> None:
    require(platform.system() == "Darwin", "Build this on a Mac.")
    work = emptied(BUILD / "macos")
    frozen, disk = freeze(native_python(work), work), emptied(work / "disk")
    say("Packing the disk image")
    run("ditto", frozen / APP, disk / APP)
    shutil.copy(work / "risa" / LICENCES, disk)
    (disk / "Applications").symlink_to("/Applications")
    layout = ("-volname", "Risa Desktop", "-fs", "HFS+", "-format", "ULMO")
    run("hdiutil", "create", *layout, "-srcfolder", disk, IMAGE)


def try_out() -> None:
    say("Trying a copy of the app, taken from the disk image")
    with TemporaryDirectory() as scratch:
        disk, app = Path(scratch, "disk"), Path(scratch, APP)
        run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", disk, IMAGE)
        try:
            run("ditto", disk / APP, app)
        finally:
            run("hdiutil", "detach", "-force", disk)
        run("codesign", "--verify", "--deep", app)
        run(app / "Contents/MacOS/risa", "selftest")
