"""Codes and addresses, as people type them."""

import pytest

from risa_desktop.floor.codes import ALPHABET
from risa_desktop.network.address import parse_address
from risa_desktop.network.pairing_code import SECRETS, PairingCode, read_code
from tests.evenings import refused

CODE = PairingCode("0123456789abcde", 470_047)


@pytest.mark.parametrize(
    "code", [CODE, PairingCode("0" * 15, 0), PairingCode("f" * 15, SECRETS - 1)]
)
def test_sixteen_characters_hold_sixty_bits_and_the_secret(code):
    assert [len(group) for group in str(code).split("-")] == [4, 4, 4, 4]
    assert read_code(str(code)) == code


def test_a_code_is_read_under_a_czech_layout():
    czech = str(CODE).lower().translate(str.maketrans("1234567890-", "+ěščřžýáíé="))
    assert read_code(czech) == read_code(czech.upper()) == CODE


def test_any_one_wrong_character_spoils_the_fingerprint():
    signs = str(CODE).replace("-", "")
    for place, right in enumerate(signs):
        for wrong in ALPHABET.replace(right, ""):
            assert read_code(signs[:place] + wrong + signs[place + 1 :]).prefix != CODE.prefix


@pytest.mark.parametrize("typed", ["", "ABCD", f"{CODE}A", "Y" * 16, "ß" * 16, "A" * 10_000])
def test_what_is_no_code_is_refused(typed):
    with refused("bad_pairing_code"):
        read_code(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 192.168.1.20 ", "192.168.1.20:4747"),
        ("+íě,+žá,+,ěé:áččš", "192.168.1.20:8443"),
        ("https://Pokladna.local:9000/", "pokladna.local:9000"),
        ("[::1]:80", "[::1]:80"),
    ],
)
def test_addresses(typed, meant):
    assert str(parse_address(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", ":80", "a b", "bank:0", "bank:70000", "192.168.1", "a..b", "me@bank", "[1]"]
)
def test_what_is_no_address_is_refused(typed):
    with refused("bad_address"):
        parse_address(typed)
