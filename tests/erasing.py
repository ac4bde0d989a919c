"""Erasing names without the thread that does it by itself, and looking for what is left."""

import zipfile

from risa_desktop.floor.bank.erasure import EraseNames, GetErasure
from risa_desktop.laptop.sweeper import Sweeper


def erase_names(station):
    station.ask(EraseNames())
    sweep(station)


def sweep(station):
    station.sync()
    Sweeper(station.folder, station, lambda: None).sweep()


def to_come(bank):
    return [it.place or it.laptop for it in bank.ask(GetErasure()) if it.state != "clean"]


def traces(root, words):
    """The files that hold any of these words, inside archives too, in whatever case."""
    found = {}
    for file in (file for file in root.rglob("*") if file.is_file()):
        held = file.read_bytes()
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                held += b"".join(map(archive.read, archive.namelist()))
        held = held.lower()
        if here := [word for word in words if word.lower().encode() in held]:
            found[file.relative_to(root).as_posix()] = here
    return found
