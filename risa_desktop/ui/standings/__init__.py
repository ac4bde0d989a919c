"""The standings tab."""

from risa_desktop.ui.standings.page import StandingsPage

PAGE = StandingsPage
