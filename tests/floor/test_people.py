"""People carry, lose and find badges through a trial run and a night. Each keeps their credits."""

import pytest

from tests.floor.people import doings
from tests.floor.people.party import Party


def pass_time(party, steps):
    for _ in range(steps):
        doing = party.rng.choice(doings.DOINGS)
        party.seen[doing.__name__] += bool(doing(party))
    party.check()


def trial_and_night(path, seed):
    with Party(path, seed) as party:
        pass_time(party, 25)
        for _ in range(3):
            doings.is_merged_for_practice(party)
        party.clear_the_play()
        party.seen.clear()
        while doings.comes_with_a_ticket(party):
            pass_time(party, 3)
        pass_time(party, 30)
        party.verify()
        return party.seen


@pytest.mark.parametrize("seed", [1, 2])
def test_each_person_ends_with_their_own_credits(tmp_path, seed):
    seen = trial_and_night(tmp_path, seed)
    assert seen["the desk asked"] and all(seen[it.__name__] for it in doings.DOINGS[3:]), seen
