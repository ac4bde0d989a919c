"""What people do. A stranger takes whatever the program lets them, and the model allows nothing."""

from contextlib import contextmanager, suppress

from risa_desktop.floor.bank.guests.guests import ReplaceBadge
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.bank.guests.packs import AddBadge
from risa_desktop.floor.bank.guests.passes import GetPass, RevokePass
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.codes import is_badge
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.refusal import Refused
from tests.evenings import seat_of, spin
from tests.floor.people.party import PACK, Person

RED, BLACK = 1, 2


def is_here(person):
    return person.credits is not None


def can_play(person):
    return is_here(person) and person.credits > 0


def badge_of(person):
    return next(filter(is_badge, person.codes), None)


def comes_with_a_ticket(party):
    """The cashier is in a hurry, and clears the desk only where it says to."""
    if not (person := party.someone(lambda it: not is_here(it))):
        return False
    served = party.scan(party.rng.choice(person.codes), "This guest's")
    person.credits = PACK
    if not person.printed and party.rng.random() < 0.7:
        person.codes.append(party.box.pop())
        party.scan(person.codes[-1], "This guest's")
    elif not person.printed and served.takes_spare:
        party.clerk.next_guest()
    else:
        walks_in(party, named=False)
    return True


def walks_in(party, spare=None, named=True):
    name = party.rng.choice(["", f"Walker {party.rng.getrandbits(40):x}"]) if named else ""
    person = Person(name, codes=[spare or party.box.pop()], credits=PACK)
    party.scan(person.codes[0], "Another person", name)
    party.people.append(person)
    return person


def plays(party):
    if not (person := party.someone(can_play)):
        return False
    table, stake = party.rng.choice(party.tables), min(10, person.credits)
    sitting = table.sit("roulette", badge=party.rng.choice(person.codes))
    number = party.rng.choice([RED, BLACK])
    spin(table, number, (sitting, stake, "red"))
    person.credits += stake if number == RED else -stake
    _leave(table, sitting)
    return True


def buys_in_without_the_bank(party, person=None, table=None):
    if not (person := person or party.someone(is_here)):
        return False
    table = table or party.rng.choice(party.tables)
    with _offline(table):
        sitting = table.table.sit_without_bank("roulette", party.rng.choice(person.codes), 200)
        if not seat_of(table, "roulette", sitting).has_wallet:
            table.link.cut = False
            table.sync()
        table.table.leave(sitting)
    person.credits += 200
    return True


def joins_by_phone(party):
    if not (person := party.someone(lambda it: is_here(it) and badge_of(it))):
        return False
    party.old_phones += filter(None, [person.phone])
    person.phone = party.join_by_strip(badge_of(person)) or _join_at_the_desk(party, person)
    return True


def gets_a_spare_that_is_booked_to_another(party):
    if not (wrong := party.someone(is_here)):
        return False
    spare, table = party.box.pop(), party.rng.choice(party.tables)
    party.clerk.ask(AddBadge(party.card(wrong.codes[0]).id, spare))
    sitting = table.sit("roulette", badge=spare)
    stays = party.rng.random() < 0.5
    if not stays:
        _leave(table, sitting)
    if party.rng.random() < 0.5 and (phone := party.join_by_strip(spare)):
        party.old_phones.append(phone)
        party.known_strips.append(spare)
    last = party.clerk.ask(GetLastBooking()).booking
    party.clerk.ask(UndoLast(last.id, last.guest))
    if stays:
        _squander(party, table, sitting)
    party.clerk.next_guest()
    return buys_in_without_the_bank(party, walks_in(party, spare), table)


def loses_a_badge_that_another_finds(party):
    if not (person := party.someone(lambda it: can_play(it) and badge_of(it))):
        return False
    lost, table = badge_of(person), party.rng.choice(party.tables)
    sitting = table.sit("roulette", badge=lost)
    if party.rng.random() < 0.5 and (phone := party.join_by_strip(lost)):
        party.old_phones.append(phone)
    person.codes = [party.clerk.ask(ReplaceBadge(party.card(lost).id, party.box.pop()))]
    party.clerk.next_guest()
    _squander(party, table, sitting)
    return True


def loses_the_phone_that_took_their_seat(party):
    if not (person := party.someone(can_play)):
        return False
    table = party.rng.choice(party.tables)
    sitting, keys = table.sit("roulette", badge=person.codes[0]), party.keys[table]
    lost = f"{party.rng.getrandbits(128):032x}"
    keys.bind(keys.code_for(sitting), lost)
    party.old_phones += filter(None, [person.phone])
    if party.rng.random() < 0.5:
        person.phone = _join_at_the_desk(party, person)
    else:
        person.phone = party.ask(RevokePass(party.card(person.codes[0]).id))
    table.sync()
    if keys.sitting_of(lost):
        _squander(party, table, sitting)
    else:
        _leave(table, sitting)
    return True


def is_merged_for_practice(party):
    """Two people in one wallet, which only clearing the play can mend."""
    here = [it for it in party.people if is_here(it)]
    stays, goes = (party.card(it.codes[0]).id for it in party.rng.sample(here, 2))
    if stays != goes:
        party.clerk.ask(MergeGuests(stays, goes))
    return True


DOINGS = (
    *[comes_with_a_ticket] * 3,
    walks_in,
    plays,
    buys_in_without_the_bank,
    joins_by_phone,
    gets_a_spare_that_is_booked_to_another,
    loses_a_badge_that_another_finds,
    loses_the_phone_that_took_their_seat,
)


def _join_at_the_desk(party, person):
    phone = party.join(party.ask(GetPass(party.card(person.codes[0]).id)).code)
    assert phone
    return phone


def _squander(party, table, sitting):
    table.sync()
    credits = seat_of(table, "roulette", sitting).credits
    with suppress(Refused):
        if party.rng.random() < 0.5:
            spin(table, BLACK, (sitting, min(credits, 10), "red"))
        else:
            table.table.cash_out(sitting, credits)
    _leave(table, sitting)


def _leave(table, sitting):
    table.table.leave(sitting)
    assert table.sync()


@contextmanager
def _offline(table):
    table.link.cut = True
    yield
    table.link.cut = False
    assert table.sync()
