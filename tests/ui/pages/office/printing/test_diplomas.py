from PySide6.QtGui import QPainter

from risa_desktop.floor.bank.guests.guests import EditGuest
from risa_desktop.ui.pages.office.printing.diplomas import Diplomas
from risa_desktop.ui.pages.office.printing.documents import Badges
from risa_desktop.ui.parts.paper import picture_of
from tests.evenings import move_to, refused, register, spin
from tests.finale import enlist


def texts_of(document, station, monkeypatch):
    """Of each page."""
    pages = []
    monkeypatch.setattr(QPainter, "drawText", lambda _, at, text: pages[-1].append(text))
    for leaf in document.maker()(station, False):
        pages.append([])
        picture_of(leaf, 100)
    return [" ".join(page).replace("\u00a0", " ") for page in pages]


def test_diplomas_go_to_places_honours_and_crews(qapp, station, monkeypatch):
    jana, shy = enlist(station, "Jana Malá", 47, "Defiant"), register(station, "Zora Tajná", 60)
    station.ask(EditGuest(shy.id, shy.name, "", unlisted=True, crew="Defiant"))
    enlist(station, "Volunteer", 900, "Defiant", out_of_competition=True)
    spin(station, 17, (station.sit("roulette", badge=jana.badge), 1, "17"))
    with refused("diplomas_too_soon"):
        texts_of(Diplomas(), station, monkeypatch)
    move_to(station, "closed")
    pages = texts_of(Diplomas(), station, monkeypatch)
    due = (
        "First place 82 credits Jana Malá",
        "Second place 60 credits",
        "The greatest win The most credits gained in one round: +35 Jana Malá",
        "The explorer",
        "First place among the crews 142 credits Defiant Jana Malá",
    )
    assert all(text in page for text, page in zip(due, pages, strict=True))
    assert not [page for page in pages if "Zora" in page or "Volunteer" in page]


def test_a_badge_names_its_crew(qapp, station, monkeypatch):
    enlist(station, "Jana", 47, "Defiant")
    assert "Defiant" in texts_of(Badges(), station, monkeypatch)[0]
