"""Replacing the open evening, which only an organiser may do."""

from collections.abc import Callable

from risa_desktop.ui.kit.page import Page


def reopen_behind_pin(page: Page, work: Callable[[], object]) -> None:
    """Close the station, do `work` in its folder, and open it again."""
    page.on_table(page.station.guard.require, lambda _: page.services.reopen.emit(work))
