"""Clearing the play undoes what a trial run did to badges and guests, unless it is kept."""

from itertools import combinations
from shutil import copytree

import pytest

from risa_desktop.floor.bank.guests.guests import (
    FindGuests,
    GuestByBadge,
    MakeSpares,
    ReplaceBadge,
)
from risa_desktop.floor.bank.guests.merging import MergeGuests, RemoveGuest
from risa_desktop.floor.bank.guests.packs import AddBadge, CheckIn, Register
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.requests.practice import ListPractised
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from tests.programs import risa

TICKETS = {"Eva": "T-10047", "Jan": "T-20047", "Ota": "T-30047"}


@pytest.fixture
def trial(tmp_path):
    with open_bank(tmp_path / "trial", create=True) as bank:
        bank.ask(ImportGuests(tuple(Listed(2, name, "", it) for name, it in TICKETS.items())))
        bank.path, bank.spares = tmp_path / "trial", bank.ask(MakeSpares(4))
        bank.before = bank.ask(FindGuests())
        bank.codes = [*TICKETS.values(), *(it.badge for it in bank.before), *bank.spares]
        yield bank


def holders(bank, codes):
    def holder(code):
        try:
            return bank.ask(GuestByBadge(code)).name
        except Refused as refused:
            return refused.code

    return [holder(code) for code in codes]


def practise(bank):
    (eva, jan, ota), spares = (it.id for it in bank.before), bank.spares
    nameless = bank.ask(CheckIn(spares[0])).guest
    bank.ask(AddBadge(jan, spares[1]))
    bank.ask(MergeGuests(nameless, jan))
    bank.ask(MergeGuests(eva, nameless))
    bank.ask(ReplaceBadge(eva, spares[2]))
    bank.ask(RemoveGuest(ota))
    return bank.ask(ListPractised())


def cleared(bank, kept=(), name="copy"):
    folder = Folder(copytree(bank.path, bank.path.with_name(name)))
    start_evening(folder, ALL_BUT_THE_PLAY._replace(practised=frozenset(it.key for it in kept)))
    return open_bank(folder.path)


def test_all_is_as_before_the_trial(trial):
    before = holders(trial, trial.codes)
    kinds = [it.kind for it in practise(trial)]
    assert kinds == ["removal", "replaced", "merge", "merge", "spare", "walk_in"]
    with cleared(trial) as night:
        assert (night.ask(FindGuests()), holders(night, trial.codes)) == (trial.before, before)
        assert night.ask(ListPractised()) == []
    assert verify(trial.path.with_name("copy")).problems == []


def test_whatever_is_kept_each_guest_has_a_badge_that_works(trial):
    practised = practise(trial)
    for number, kept in enumerate([*combinations(practised, 1), *combinations(practised, 5)]):
        with cleared(trial, kept, str(number)) as night:
            cards, kinds = night.ask(FindGuests()), [it.kind for it in kept]
            assert [night.ask(GuestByBadge(it.badge)) for it in cards] == cards
            assert not any(it.credits or it.packs for it in cards)
            assert ("Ota" in [it.name for it in cards]) == ("removal" not in kinds)
            free = [it == "badge_spare" for it in holders(night, trial.spares[:3])]
            assert free == [it not in kinds for it in ("walk_in", "spare", "replaced")]


def test_a_named_walk_in_stays_without_the_spare_and_a_removed_one_frees_it(trial):
    trial.ask(Register("Worf", badge=trial.spares[0]))
    trial.ask(RemoveGuest(trial.ask(CheckIn(trial.spares[1])).guest))
    with cleared(trial) as night:
        assert holders(night, trial.spares) == ["badge_spare"] * 4
        assert [it.name for it in night.ask(FindGuests())] == ["Eva", "Jan", "Ota", "Worf"]


@pytest.mark.parametrize(("flags", "holder"), [((), "badge_spare"), (("--keep-changes",), "Eva")])
def test_the_command_says_what_it_undid(trial, flags, holder):
    trial.ask(AddBadge(trial.before[0].id, trial.spares[0]))
    trial.close()
    done = risa("evening", "restart", "--data", trial.path, *flags)
    assert (f"Undone: Eva got the spare {trial.spares[0]}." in done.stderr) == (not flags)
    with open_bank(trial.path) as night:
        assert holders(night, trial.spares[:1]) == [holder]
