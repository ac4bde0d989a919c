"""The licence of everything in the frozen program, found from the files that went into it."""

import json
import os
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from building.contents import is_system_file
from building.steps import PACKAGING, ROOT, VERSION, require

Notice = tuple[str, str]  # what it covers, and the text

_KEPT = PACKAGING / "licences"  # for those whose packages hold no text
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_UNDER_QT = {"pyside6_addons", "pyside6_essentials", "shiboken6"}


def write_licences(sources: Iterable[str], file: Path) -> None:
    bundled = {_key(source) for source in sources}
    notices = [
        _python(),
        *_packages(bundled),
        *_conda_packages(bundled),
        *_debian_packages(bundled),
        *((f"The font {f.name.partition('-')[0]}", _read(f)) for f in ROOT.glob("*/fonts/*OFL*")),
        *((text.stem, _read(text)) for text in sorted(_KEPT.iterdir())),
    ]
    contents = "".join(f"  {title}\n" for title, _ in notices)
    texts = "".join(f"\n\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in notices)
    opening = f"Risa Desktop {VERSION} includes the work of others, under these terms:\n\n"
    file.write_text(opening + contents + texts, encoding="utf-8")


def _python() -> Notice:
    home, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    places = (home / "LICENSE.txt", home / "LICENSE_PYTHON.txt", library / "LICENSE.txt")
    texts = [_read(place) for place in places if place.exists()]
    require(texts, "This Python has no licence file.")
    return f"Python {platform.python_version()}", texts[0]


def _packages(bundled: set[str]) -> Iterator[Notice]:
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        name = package.name.lower().replace("-", "_")
        files = [str(package.locate_file(file)) for file in package.files or ()]
        if name == "risa_desktop" or bundled.isdisjoint(map(_key, files)):
            continue
        text = 'See "Qt" below.' if name in _UNDER_QT else _licence_of(package)
        require(text, f"{package.name} is bundled, and its package holds no licence.")
        yield f"{package.name} {package.version}", "\n".join([text, *_compiled_into(package)])


def _licence_of(package: Distribution) -> str:
    files = [
        Path(str(package.locate_file(file)))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    return "\n\n".join(map(_read, files))


def _compiled_into(package: Distribution) -> Iterator[str]:
    """A wheel's own licence leaves out the Rust libraries in it. Its bill of materials has them."""
    bills = (file for file in package.files or () if file.parts[1:2] == ("sboms",))
    parts = [
        part for bill in bills for part in json.loads(bill.read_binary()).get("components", ())
    ]
    if crates := [part for part in parts if part.get("purl", "").startswith("pkg:cargo/")]:
        yield "\nThese Rust libraries are compiled into it:\n"
    for crate in crates:
        terms = ", ".join(each["expression"] for each in crate["licenses"])
        authors = f", by {crate['author']}" if "author" in crate else ""
        yield f"  {crate['name']} {crate['version']} ({terms}){authors}"


def _conda_packages(bundled: set[str]) -> Iterator[Notice]:
    """The libraries of conda-forge's Python."""
    home = Path(sys.base_prefix)
    for file in sorted(home.glob("conda-meta/*.json")):
        package = json.loads(file.read_bytes())
        files = (_key(str(home / name)) for name in package["files"] if name.endswith(".dll"))
        if package["name"] != "python" and not bundled.isdisjoint(files):
            texts = Path(package["extracted_package_dir"]).glob("info/licenses/**/*")
            plain = [_read(text) for text in texts if text.is_file() and text.suffix != ".RTF"]
            yield (
                f"{package['name']} {package['version']}",
                "\n\n".join(plain) or package["license"],
            )


def _debian_packages(bundled: set[str]) -> Iterator[Notice]:
    """The libraries that were taken from the system."""
    names = set()
    for source in filter(is_system_file, bundled) if sys.platform == "linux" else ():
        pattern = "*" + source.removeprefix("/usr")  # either may be a link to the other
        owner = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True).stdout
        require(owner, f"{source} is bundled, and no package says what its licence is.")
        names.add(owner.partition(":")[0])
    for name in sorted(names):
        yield name, _read(Path("/usr/share/doc", name, "copyright"))


def _key(path: str) -> str:
    return os.path.normcase(os.path.abspath(path))  # noqa: PTH100 (links are not followed)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()
