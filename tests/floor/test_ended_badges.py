"""What is left of a badge that was ended, and of a ticket that was scanned without the bank."""

import pytest
from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import GuestByBadge, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.rules.poker.moves import Fold
from risa_desktop.wallet import schema
from tests.evenings import refused, seat_of
from tests.phones import deal_poker

TICKET = "WXQ7731504"


def test_a_barred_seat_adds_nothing_to_a_hand_and_takes_no_chips_after_a_restart(hall):
    table, guests = hall.join("poker"), [hall.register(name) for name in ("Jana", "Petr")]
    seats = {table.sit("holdem", badge=guest.badge): guest for guest in guests}
    finder = deal_poker(table, "holdem").round.to_act
    hall.bank.ask(ReplaceBadge(seats[finder].id))
    table.sync()
    table = hall.start("poker")
    live = table.table.view("holdem", finder).round
    (bigger,) = (it.move for it in live.offers if it.most)
    with refused("seat_barred"):
        table.table.play("holdem", bigger)
    table.table.play("holdem", Fold(finder))
    for exchange in (table.table.cash_out, table.table.buy_in):
        with refused("seat_barred"):
            exchange(finder, 5)
    assert seat_of(table, "holdem", finder).stakes is None


@pytest.mark.parametrize("seen_before", [False, True])
@pytest.mark.parametrize("scan", [TICKET, f"https://tickets.example/t/{TICKET}?x=1"])
def test_a_ticket_scanned_offline_is_journaled_only_as_a_digest(hall, scan, seen_before):
    table = hall.join("wheel")
    hall.bank.ask(Register("Eva", badge=TICKET))
    if seen_before:
        table.table.leave(table.sit("roulette", badge=TICKET))
    table.table.sit_without_bank("roulette", scan, 20)
    assert table.sync() and hall.bank.ask(GuestByBadge(TICKET)).credits == 67
    for database in (table.table.database, hall.bank.database):
        with database.read() as db:
            lasting = (schema.journal, schema.entries, schema.sittings)
            assert TICKET not in str([db.execute(select(it)).all() for it in lasting])


def test_the_bank_finds_the_guest_by_the_digest_alone(hall):
    table = hall.join("wheel")
    hall.bank.ask(Register("Eva", badge=TICKET))
    table.table.sit_without_bank("roulette", TICKET, 20)
    with table.table.database.write() as db:
        db.execute(schema.known_guests.delete())
    assert table.sync() and hall.bank.ask(GuestByBadge(TICKET)).credits == 67
