"""Whatever happens to a backup folder, a restore gives a true earlier state, or refuses."""

import shutil
from contextlib import closing
from random import Random

import pytest

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.wallets import HandInChips
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.backups.backup import restore
from risa_desktop.refusal import Refused
from tests.bank_lives import LaptopHall

TRIES = 20  # of each seed
AMOUNTS = range(100, 112)


def state_of(bank):
    return [(guest.name, guest.credits) for guest in bank.ask(FindGuests())]


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """A stick with three backups, and the bank's true state after each booking, by its time."""
    with closing(LaptopHall(tmp_path_factory.mktemp("night"))) as hall:
        guests, states = [hall.register(name) for name in ("Jana", "Petr")], {}
        hall.keeper.back_up()
        states[hall.clock() * 1000] = state_of(hall.bank)
        for credits in AMOUNTS:
            hall.clock.seconds += 1
            hall.bank.ask(HandInChips(guests[credits % 2].id, credits))
            states[hall.clock() * 1000] = state_of(hall.bank)
            hall.keeper.ship()
            if credits in AMOUNTS[3:8:4]:
                hall.keeper.back_up()
        return hall.stick, states


def damage(folder, rng):
    """Gives whether all of it can be noticed: a log that is cut short may look whole."""
    noticeable = True
    for _ in range(rng.choice([1, 1, 2, 4])):
        files = sorted(file for file in folder.iterdir() if file.stat().st_size)
        file = rng.choice(files + [file for file in files if file.suffix == ".log"])
        held, kind = bytearray(file.read_bytes()), rng.choice(["flip"] * 4 + ["cut", "lose"])
        if kind == "flip":  # half of them near the end, where a zip has its directory
            start = rng.choice([0, max(0, len(held) - 200)])
            held[rng.randrange(start, len(held))] ^= 1 << rng.randrange(8)
        file.write_bytes(held[: rng.randrange(len(held))] if kind == "cut" else held)
        if kind == "lose":
            file.unlink()
        noticeable &= kind == "flip"
    return noticeable


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_folder_gives_a_true_state_and_says_how_far_it_goes(night, tmp_path, seed):
    (stick, states), rng, reached = night, Random(seed), set()
    for number in range(TRIES):
        worn = shutil.copytree(stick, tmp_path / f"stick {number}")
        noticeable = damage(worn, rng)
        try:
            restore(tmp_path / f"spare {number}", worn)
        except Refused as refused:
            assert refused.code in ("not_a_backup", "no_backups")
            continue
        with open_bank(tmp_path / f"spare {number}") as bank:
            origin, state, notices = bank.ask(GetOrigin()), state_of(bank), bank.ask(Notices())
        assert state == states[origin.as_of]
        if origin.as_of != max(states) and noticeable:
            assert origin.damaged
        lost = AMOUNTS[sorted(states).index(origin.as_of) :]
        assert all(notice.text.values["what"].values["credits"] in lost for notice in notices)
        reached.add(origin.as_of)
    assert max(states) in reached and len(reached) > 1
