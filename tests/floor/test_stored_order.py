"""An order that a released desk left waiting is still read after its class has moved."""

import msgspec

from risa_desktop.floor.bank.guests.door import NameGuest
from risa_desktop.floor.bank.link import Order, stored_name
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.laptop.opening import every_request
from tests.programs import ROOT


def listed_orders():
    lines = (ROOT / "tests" / "released" / "orders.txt").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {name: fields for name, *fields in rows}


def orders_by_name():
    return {stored_name(kind): kind for kind in every_request() if kind.once}


def names_of(fields):
    return {field.removeprefix("+") for field in fields}


def test_every_order_is_listed_with_all_its_fields():
    listed = listed_orders()
    for name, order in orders_by_name().items():
        assert name in listed, f"Add {name} to tests/released/orders.txt."
        unlisted = {it.encode_name for it in msgspec.structs.fields(order)} - names_of(listed[name])
        assert not unlisted, f"Add these fields of {name} to tests/released/orders.txt."


def test_every_released_order_keeps_its_stored_name_and_fields():
    for name, released in listed_orders().items():
        assert name in orders_by_name(), f'Give the renamed class `stored_as = "{name}"`.'
        fields = msgspec.structs.fields(orders_by_name()[name])
        assert names_of(released) <= {it.encode_name for it in fields}, f"{name} has lost a field."
        assert {it.encode_name for it in fields if it.required} <= set(released), name


def test_a_row_with_a_module_path_is_read_by_its_last_part():
    body = '{"badge":"B","name":"Olga","nickname":""}'
    order = StoredOrder("A", "risa_desktop.long.gone.NameGuest", body, "", 0)
    assert order.read_as(NameGuest) == NameGuest("B", "Olga", "")


def test_a_renamed_order_is_stored_under_its_released_name():
    class Renamed(Order[None], frozen=True):
        stored_as = "Released"

    assert (stored_name(Renamed), stored_name(NameGuest)) == ("Released", "NameGuest")
