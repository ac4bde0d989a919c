"""What each guest should hold, worked out from what croupiers and cashiers were told.

It is a second opinion, so it imports nothing of the program.
"""

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

PACK = 47
DOOR = "door"  # in place of a station: whichever desk holds the check-ins made without the bank


@dataclass
class Dealings:
    credits: int = 0
    chips: int = 0  # drawn less handed in
    packs: int = 0
    merged: tuple = ()  # of those merged into this one: their id, and the dealings of that


@dataclass
class Guest:
    at_cashier: Dealings = field(default_factory=Dealings)
    at_tables: Dealings = field(default_factory=Dealings)
    at_door: Dealings = field(default_factory=Dealings)  # without the bank: no restore loses it
    packs_undone: int = 0  # which a table may have seen, and may tell a restored bank of
    unheard: Counter = field(default_factory=Counter)  # gains that a station has yet to report
    gained: Counter = field(default_factory=Counter)  # all gains, by station
    recovered_at: set = field(default_factory=set)  # stations
    short: int = 0  # the most that they have lacked since the hall was last in step
    ever_short: int = 0
    doubtful_packs: int = 0  # drawn after a restored backup: back only if a table saw them
    forgotten: bool = False  # registered after a restored backup
    lost_bookings: bool = False
    ever_merged: bool = False
    sat_as_stranger: bool = False
    pack_twice: bool = False  # the bank's own desk gave it too, before it had heard of the door
    seated_on_it: int = 0  # credits that they took to tables until then

    @property
    def credits(self):
        """Below zero if they have spent what a changed round took back."""
        dealings = self.at_cashier, self.at_tables, self.at_door
        return PACK * self.packs + sum(each.credits for each in dealings)

    @property
    def packs(self):
        return self.at_cashier.packs + self.at_door.packs

    @property
    def chips(self):
        return self.at_cashier.chips + self.at_tables.chips + self.at_door.chips

    def note_shortage(self):
        self.short = max(self.short, self.unheard.total() - self.credits)
        self.ever_short = max(self.ever_short, self.short)


@dataclass
class Listed:
    """What the cashier's notices say of one guest, in credits to the guest's good."""

    borne: int = 0  # by the house for a changed round or a recovered seat, less what it was repaid
    restore: int = 0  # that a restored bank could not explain
    door: int = 0  # borne by the house for a first pack that was handed over twice


class Model:
    def __init__(self, place):
        """`place` gives the bank, and the record of its log, of the booking now being told."""
        self._place, self._bookings, self._mergers = place, [], []
        self.guests = defaultdict(Guest)
        self._rounds = {}

    def booked(self, guest, credits=0, chips=0, packs=0):
        """By a cashier. Chips drawn are `credits=-n, chips=n`."""
        guest = self.current(guest)
        self.guests[guest].packs_undone += max(0, -packs)
        self._bookings.append((self._place(), guest, Dealings(credits, chips, packs)))
        dealings = self.guests[guest].at_cashier
        dealings.credits += credits
        dealings.chips += chips
        dealings.packs += packs
        self.guests[guest].note_shortage()

    def admitted(self, guest, chips):
        self.guests[guest].at_door = Dealings(-chips, chips, 1)
        self.guests[guest].unheard[DOOR] += PACK - chips

    def admitted_twice(self, guest, chips):
        """The bank's own desk was first. There is one pack, and all chips come out of it."""
        self.booked(guest, -chips, chips)
        self.guests[guest].pack_twice = True

    def seated(self, name, credits):
        guest = self.guests[name]
        if guest.pack_twice and DOOR in guest.unheard:
            guest.seated_on_it += credits

    def merged(self, stays, goes, packs_back, chips_back, borne):
        """Each keeps their own dealings, since a restore may part them. They count together."""
        change = chips_back + borne, -chips_back, -packs_back
        self.booked(stays, *change)
        self.guests[stays].packs_undone += self.whole(goes).packs
        self.guests[stays].ever_merged = self.guests[goes].ever_merged = True
        self._mergers.append((self._place(), stays, self.guests[stays].at_cashier.merged))
        self.guests[stays].at_cashier.merged += ((goes, change),)

    def parted(self, stays):
        dealings = self.guests[stays].at_cashier
        self._mergers.append((self._place(), stays, dealings.merged))
        dealings.merged, (_, change) = dealings.merged[:-1], dealings.merged[-1]
        self.booked(stays, *(-part for part in change))

    def current(self, name):
        for other, guest in self.guests.items():
            if name in dict(guest.at_cashier.merged):
                return self.current(other)
        return name

    def whole(self, name):
        """A guest together with all who were merged into them."""
        whole = deepcopy(self.guests[name])
        for other in (self.whole(goes) for goes, _ in whole.at_cashier.merged):
            for place in ("at_cashier", "at_tables", "at_door"):
                _add(getattr(whole, place), getattr(other, place), "credits", "chips", "packs")
            _add(whole, other, "short", "doubtful_packs", "forgotten", "sat_as_stranger")
            whole.recovered_at |= other.recovered_at
        return whole

    def exchanged(self, station, guest, drawn):
        self.guests[guest].at_tables.chips += drawn
        self._at_table(station, guest, -drawn)

    def round_stands(self, station, round_id, nets):
        """Each guest's net in a round as of now: the stake while it is played, nothing if void."""
        before, self._rounds[round_id] = self._rounds.get(round_id, {}), nets
        for guest in before.keys() | nets.keys():
            self._at_table(station, guest, nets.get(guest, 0) - before.get(guest, 0))

    def corrected(self, old_round, new_round):
        """The new round takes the old one's place, so that only the difference moves."""
        self._rounds[new_round] = self._rounds.pop(old_round, {})

    def heard(self, station):
        """The station's light says that the bank has everything."""
        for guest in self.guests.values():
            if station not in guest.recovered_at:
                guest.unheard.pop(station, None)

    def recovered(self, station, guest):
        self.guests[guest].recovered_at.add(station)

    def in_step(self, listed):
        """The bank has heard all, so an earlier shortage excuses no later loss."""
        for name in self.guests:
            self._check_borne(name, listed[name])
        for name, guest in self.guests.items():
            guest.short = listed[name].borne
            guest.note_shortage()

    def backup(self):
        return {name: deepcopy(guest.at_cashier) for name, guest in self.guests.items()}

    def copy_up_to(self, bank, record):
        """A backup as of that record, and the credits by guest that were booked after it."""
        kept, lost, known = self.backup(), Counter(), set()
        for place, guest, change in self._bookings:
            if place > (bank, record):
                lost[guest] += change.credits + PACK * change.packs
                taken_off = Dealings(-change.credits, -change.chips, -change.packs)
                _add(kept[guest], taken_off, "credits", "chips", "packs")
            else:
                known.add(guest)
        for place, guest, before in reversed(self._mergers):
            if place > (bank, record):
                kept[guest].merged = before
        newcomers = {name for name in lost.keys() - known if not self.guests[name].at_door.packs}
        return {name: had for name, had in kept.items() if name not in newcomers}, lost

    def restore(self, backup, given_up):
        """The cashier's later bookings are lost. The tables keep theirs.

        The backup may show the stations `given_up` as lost, and then the bank does not await them.
        """
        for name, guest in self.guests.items():
            for station in given_up:
                guest.unheard[station] = guest.gained[station]
            lost, kept = guest.at_cashier, deepcopy(backup.get(name, Dealings()))
            guest.lost_bookings |= lost != kept
            guest.forgotten |= name not in backup
            guest.doubtful_packs += max(0, lost.packs + guest.packs_undone - kept.packs)
            before, guest.at_cashier = guest.credits, kept
            guest.short = guest.ever_short + max(0, before - guest.credits)
            guest.note_shortage()

    def check(self, name, credits, chips, packs, listed):
        """At the end of the evening, with every seat at home."""
        guest = self.whole(name)
        self._check_borne(name, listed)
        found_again = packs - guest.packs
        assert 0 <= found_again <= guest.doubtful_packs, f"{name} has {packs} packs: {guest}"
        due = guest.credits + PACK * found_again + listed.borne + listed.restore
        assert 0 <= listed.door <= guest.at_door.chips, f"The house bore {listed.door} for {name}"
        due += listed.door
        assert credits == due, f"{name} has {credits} credits for {due}: {guest} {listed}"
        assert chips == guest.chips, f"{name} has {chips} in chips for {guest.chips}"

    def check_unexplained(self, name, listed):
        """With all their bookings kept, a guest can have spent only one thing twice: a first pack
        that they got as chips at the door, and again at the bank. A restored bank may hear of the
        chips before the seat, and then lists as unexplained what it would have under the door."""
        guest = self.guests[name]
        twice = min(guest.seated_on_it, guest.at_door.chips - listed.door)
        assert guest.lost_bookings or 0 <= listed.restore <= twice, (name, listed, guest)

    def _check_borne(self, name, listed):
        guest = self.whole(name)
        assert 0 <= listed.borne <= guest.short, (
            f"The house bore {listed.borne} for {name}, who lacked {guest.short}: {guest}"
        )

    def _at_table(self, station, name, change):
        guest = self.guests[name]
        guest.at_tables.credits += change
        guest.unheard[station] += max(0, change)
        guest.gained[station] += max(0, change)
        guest.note_shortage()


def _add(total, part, *names):
    for name in names:
        setattr(total, name, getattr(total, name) + getattr(part, name))
