"""The wheel, installed outside the checkout. Only its dependencies are borrowed from here."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from risa_desktop import __version__
from tests.programs import ROOT


class Installed:
    def __init__(self, home):
        self.home = home
        wheel = next(WheelBuilder(str(ROOT)).build(directory=str(home), versions=["standard"]))
        venv.create(home / "env")
        places = sysconfig.get_paths("venv", {"base": home / "env", "platbase": home / "env"})
        self.scripts, libraries = Path(places["scripts"]), Path(places["purelib"])
        python = shutil.which("python", path=self.scripts)
        pip = [sys.executable, "-m", "pip", "--python", python]
        subprocess.run([*pip, "install", "-q", "--no-deps", "--no-index", wheel], check=True)
        # The .pth files of a borrowed folder are not read, so an editable checkout stays out.
        (libraries / "borrowed.pth").write_text(
            str(Path(pytest.__file__).parents[1]), encoding="utf-8"
        )
        self.package = libraries / "risa_desktop"

    def risa(self, *arguments):
        into_checkout = ("PYTHONPATH", "QT_QPA_FONTDIR")
        clean = {key: value for key, value in os.environ.items() if key not in into_checkout}
        command = [self.scripts / "risa", *arguments, "--lang", "en"]
        return subprocess.run(
            command, cwd=self.home, env=clean, capture_output=True, encoding="utf-8"
        )


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("wheel"))


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_holds_every_resource_and_passes_the_whole_selftest(installed):
    assert files_in(installed.package / "resources") == files_in(ROOT / "resources")
    assert installed.risa("--version").stdout == f"risa {__version__}\n"
    done = installed.risa("selftest", "--pictures", "pictures")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "not run" not in done.stdout
    drawn = {picture.stem for picture in (installed.home / "pictures").iterdir()}
    assert drawn >= {"roulette", "tribbles", "cashier", "office-11", "station-4"}


@pytest.mark.parametrize(
    ("lost", "part"),
    [
        ("resources/fonts", "fonts"),
        ("resources/phone/cards.webp", "phones"),
        ("resources/translations", "czech"),
        ("wallet/migrations/versions", "rehearsal"),
    ],
)
def test_the_selftest_notices_what_an_installation_lacks(installed, lost, part):
    aside = (installed.package / lost).rename(installed.home / "aside")
    try:
        done = installed.risa("selftest", "--only", part)
    finally:
        aside.rename(installed.package / lost)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1] == f"risa: The self-test failed: {part}"
