"""An attraction on a phone: what each outcome pays, and which one came up."""

from risa_desktop.network.phones.scene import Cell, Felt, Marker, Page, Scene
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.rules.attractions.game import AttractionsState
from risa_desktop.rules.attractions.settings import Attraction
from risa_desktop.rules.attractions.wording import outcome_table, result_line, terms_text
from risa_desktop.words import number, tr

# Outcomes past these go on a page of their own. A cell holds a word beside what it pays.
_MOST_CELLS, _MOST_LETTERS, _WIDEST_CELL = 8, 110, 15


def _scene(seat: PhoneSeat) -> Scene:
    view: AttractionsState = seat.shown.view
    if (attraction := view.attraction) is None:
        return Scene(tr("Tonight's rules have no attractions."))
    mine = seat.shown.books.get(seat.id)
    # With real equipment a result can be changed until it is paid.
    known = mine is not None and seat.shown.status == "paid" and not seat.in_suspense
    scene = _listed(attraction, view.result if known else None)
    assert scene.felt
    if seat.in_suspense:
        scene.headline, scene.felt.rolling = tr("The wheel is turning"), True
    elif mine and known and view.outcome:
        scene.detail = result_line(view.outcome, mine.staked)
        scene.felt.marker = Marker("", number(mine.returned)) if mine.returned else None
    elif mine:
        scene.headline = tr("You are in")
        scene.felt.marker = Marker("", number(mine.staked)) if mine.staked else None
    elif not seat.seat.barred:
        scene.detail = terms_text(attraction)
    return scene


def _listed(attraction: Attraction, result: int | None) -> Scene:
    header, *rows = map(tuple, outcome_table(attraction))
    felt = Felt(caption=attraction.name)
    widest = max(len(word) + len(pays) for name, pays, *_ in rows for word in name.split())
    letters = sum(len(row[0]) for row in rows)
    if len(rows) <= _MOST_CELLS and letters <= _MOST_LETTERS and widest <= _WIDEST_CELL:
        felt.cells = tuple(
            Cell(name, pays, "".join(chance), "lit" if place == result else "")
            for place, (name, pays, *chance) in enumerate(rows)
        )
        return Scene("", felt=felt)
    felt.more = tr("All outcomes")
    page = Page(attraction.name, (), (header, *rows), None if result is None else result + 1)
    return Scene("", felt=felt, pages=(page,))


def _may_enter(seat: PhoneSeat) -> bool:
    """All in a round share its outcome, so nobody slips into a quiz, or onto a stopped wheel."""
    live = seat.table.round
    attraction = live.view.attraction
    return bool(attraction and not attraction.free and (live.mode == "screen" or not live.books))


PHONE = PhoneGame(_scene, _scene, acts_out=True, may_enter=_may_enter)
