"""What can be checked of the installers without building one."""

import re
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.util import find_spec

import pytest

from tests.programs import ROOT

PINS = (ROOT / "packaging" / "pins.txt").read_text(encoding="utf-8")


@pytest.fixture
def packaging(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return import_module


def test_every_dependency_is_pinned_and_no_pin_is_a_url():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    wanted = {re.match(r"[\w-]+", line)[0].lower() for line in project["dependencies"] + extras}
    assert wanted <= set(re.findall(r"^([\w-]+)==", PINS, re.MULTILINE))
    assert "://" not in PINS


def test_the_build_needs_nothing_but_python():
    command = [sys.executable, "-S", ROOT / "packaging" / "build.py", "--help"]
    assert "{linux,macos,windows}" in subprocess.check_output(command, text=True)


def test_the_recipe_names_what_is_imported_by_name(packaging):
    contents, package = packaging("building.contents"), ROOT / "risa_desktop"
    by_name = {"risa_desktop.ui.games.dice", "risa_desktop.office.requests.prizes"}
    assert by_name <= set(contents.modules_of("risa_desktop"))
    assert any("0001_" in source for source, _ in contents.own_files(package))


@pytest.mark.parametrize(
    ("system", "name", "source", "wanted"),
    [
        ("win32", r"PySide6\Qt6Widgets.dll", "", True),
        ("win32", r"PySide6\Qt6Quick.dll", "", False),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", "", True),
        ("win32", r"PySide6\translations\qtbase_cs.qm", "", True),
        ("win32", r"PySide6\translations\qtbase_de.qm", "", False),
        ("darwin", "PySide6/Qt/plugins/platforms/libqcocoa.dylib", "", True),
        ("darwin", "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "", True),
        ("darwin", "PySide6/Qt/lib/QtQml.framework/Resources", "", False),
        ("win32", r"PySide6\plugins\multimedia\ffmpegmediaplugin.dll", "", True),
        ("win32", r"PySide6\avcodec-61.dll", "", True),
        ("linux", "PySide6/Qt/lib/libQt6Quick.so.6", "", True),
        ("linux", "PySide6/Qt/lib/libQt6FFmpegStub-va.so.2", "", True),
        ("win32", r"PySide6\plugins\imageformats\qgif.dll", "", True),
        ("darwin", "QtQml", "", False),
        ("linux", "PySide6/Qt/plugins/platforms/libqvnc.so", "", False),
        ("linux", "libsqlite3.so.0", "/lib/x86_64-linux-gnu/libsqlite3.so.0", True),
        ("linux", "libpython3.11.so.1.0", "/usr/lib/libpython3.11.so.1.0", True),
        ("linux", "libstdc++.so.6", "/lib/x86_64-linux-gnu/libstdc++.so.6", False),
    ],
)
def test_only_what_is_used_is_bundled(packaging, system, name, source, wanted):
    assert packaging("building.contents").is_wanted(name, source, "BINARY", system) is wanted


def test_the_licences_name_what_is_bundled_and_what_is_compiled_into_it(packaging, tmp_path):
    bundled = [find_spec(name).origin for name in ("chardet", "openpyxl", "resvg_py")]
    packaging("building.licences").write_licences(bundled, tmp_path / "LICENCES.txt")
    text = (tmp_path / "LICENCES.txt").read_text(encoding="utf-8")
    assert re.search(r"\n  chardet \S+\n  openpyxl \S+\n  resvg_py \S+\n  The font", text)
    assert re.search(r"\n  tiny-skia \S+ \(BSD-3-Clause\)", text)


def test_an_installer_at_its_size_limit_fails_the_build(packaging, tmp_path):
    build, installer = packaging("build"), tmp_path / "setup.exe"
    installer.write_bytes(bytes(999_999))
    build.check_size(installer, 1)
    installer.write_bytes(bytes(1_000_000))
    with pytest.raises(SystemExit, match="must stay under 1 MB"):
        build.check_size(installer, 1)
