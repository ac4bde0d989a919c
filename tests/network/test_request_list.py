from importlib import import_module

import pytest

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.link import Request
from risa_desktop.network.request_list import ANSWERED, by_name
from tests.programs import ROOT


def defined_requests():
    for file in (ROOT / "risa_desktop").rglob("*.py"):
        if "def answer(" in file.read_text("utf-8"):
            module = import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
            for kind in vars(module).values():
                is_request = isinstance(kind, type) and issubclass(kind, Request)
                if is_request and kind.answer is not Request.answer:
                    yield kind


def test_every_request_is_in_its_rooms_list():
    assert set(defined_requests()) == set(ANSWERED.values())


def test_two_requests_of_one_name_are_an_error():
    class Twin(Request[None], frozen=True):
        pass

    Twin.__name__ = "GetGuest"
    with pytest.raises(TypeError, match=r"named GetGuest: in .*guests and in .*test_request_list"):
        by_name([GetGuest, Twin])
