"""This laptop's place in the hall: hosting the bank, joining one, and watching the floor."""

from risa_desktop.ui.page import Page
from risa_desktop.ui.services import Services


def _page(services: Services) -> Page:
    # The status light is loaded at start-up, and must not bring the page with it.
    from risa_desktop.ui.hall.page import HallPage

    return HallPage(services)


PAGE = _page
