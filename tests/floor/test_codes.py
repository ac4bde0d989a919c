from random import Random

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.codes import ALPHABET, is_badge, new_badge, normal_code
from risa_desktop.floor.names import folded, sort_key, tidy
from tests.evenings import refused

BADGES = [new_badge(Random(seed)) for seed in range(30)]


def test_the_check_character_catches_any_wrong_character_and_any_swap():
    for badge in BADGES:
        assert is_badge(badge)
        for at in range(len(badge)):
            wrong = {badge[:at] + sign + badge[at + 1 :] for sign in ALPHABET}
            wrong.add(badge[:at] + badge[at : at + 2][::-1] + badge[at + 2 :])
            assert not any(map(is_badge, wrong - {badge}))


@pytest.mark.parametrize("typed", ["+ěščřžýáíéZY", "+ĚŠČŘŽÝÁÍÉzy", " 1234-567890 yz\n"])
def test_a_code_reads_the_same_under_a_czech_layout(typed):
    assert normal_code(typed) == normal_code("1234567890YZ")


def test_names_sort_the_czech_way():
    names = ["Adam", "Ádam Z", "Cyril", "Čeněk", "Hynek", "Chalupa", "Ivo", "Rys", "Říha", "Žák"]
    backwards = names[::-1]
    assert sorted(backwards, key=sort_key) == names


def test_text_is_tidied_and_limited():
    assert tidy(" Jana\t\x00 Nova\u0301\n") == "Jana Nová"
    assert folded("ŽLUŤOUČKÝ Łukasz") == "zlutoucky lukasz"
    with refused("text_too_long"):
        tidy("x" * 1_000_000)


@pytest.mark.parametrize(("ticket", "found"), [("K7Q2M9XA", True), ("K7Q2M9X", False)])
def test_a_ticket_of_eight_signs_is_found_in_the_middle_of_a_longer_code(station, ticket, found):
    station.ask(Register("Jana", badge=ticket))
    assert bool(station.ask(FindGuests(f"0047{ticket}55"))) == found
