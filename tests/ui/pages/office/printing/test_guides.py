"""The staff's guides fit their paper, and name only keys and buttons that the program has."""

import re

import pytest

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.pages.cashier.wording import cashier_help
from risa_desktop.ui.pages.office.printing.guides import (
    chapters,
    croupier_leaves,
    guide_leaves,
    guide_source,
)
from risa_desktop.ui.parts import paper
from risa_desktop.ui.table.side import table_keys
from risa_desktop.words import LANGUAGES, read_catalogue, speaking

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

PRINTED_AS = {"Mezera": "Space", "←": "Left", "→": "Right", "↑": "Up", "↓": "Down"}
WINDOW_KEYS = {"Enter", "F1", "Ctrl+G", "Ctrl+J", "Ctrl+L"}


def keys_in(text):
    return {PRINTED_AS.get(key, key) for key in re.findall("`(.+?)`", text) if not key.isdigit()}


def keys_of(*lists):
    return WINDOW_KEYS | {key for each in lists for keys, _ in each for key in keys.split()}


def is_written_on(leaf, top, bottom):
    part = paper.picture_of(leaf, 297).copy(25, top, 170, bottom - top)
    return len(set(bytes(part.constBits()))) > 50


@pytest.mark.parametrize(("name", "pages"), [("organiser", 2), ("cashier", 1), ("trouble", 1)])
def test_a_guide_fills_its_pages(qapp, language, name, pages):
    leaves = guide_leaves(name, language)
    assert [is_written_on(leaf, 170, 270) for leaf in leaves] == [True] * pages


def test_each_game_on_offer_gets_half_a_page(qapp, station, language):
    def halves(games):
        leaves = croupier_leaves(games, language)
        return sum(is_written_on(leaf, top, top + 60) for leaf in leaves for top in (30, 180))

    assert halves(station.rules.on_offer) == 8
    assert halves(GAMES) == 9


def test_the_guides_teach_the_keys_that_f1_lists(qapp, language):
    common, *guides = chapters(guide_source("croupier", language), level=2)
    assert keys_in(common.text) <= keys_of(table_keys())
    for game, guide in zip(GAMES, guides, strict=True):
        with speaking(language):
            assert guide.title.split() == game_title(game).split()
        keys = game_screen(game).keys
        assert keys_in(guide.text) <= keys_of(keys("screen"), keys("real"), table_keys()), game
    assert keys_in(guide_source("cashier", language)) <= keys_of(cashier_help(None).keys)


@pytest.mark.parametrize("name", ["organiser", "cashier", "croupier", "trouble"])
def test_what_a_guide_sets_in_bold_is_a_text_of_the_window(language, name):
    texts = {entry.czech[0] if language == "cs" else entry.text for entry in read_catalogue()}
    source = " ".join(guide_source(name, language).split())
    assert set(re.findall(r"\*\*(.+?)\*\*", source)) - texts == set()
