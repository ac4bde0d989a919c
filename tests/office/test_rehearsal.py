import subprocess
import time
from random import Random

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.demo import fill_demo
from risa_desktop.office.rehearsal import Rehearsal
from risa_desktop.office.verify.verify import verify
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.house import default_rules
from tests.evenings import register
from tests.fair import FAIR
from tests.programs import RISA, ROOT, risa


def rehearse(folder, *more, guests=8, rounds=12):
    return risa("rehearse", "--data", folder, "--guests", guests, "--rounds", rounds, *more)


def test_a_seed_repeats_and_a_second_run_plays_on(tmp_path):
    first, second = (rehearse(tmp_path / name, "--seed", 5).stdout.splitlines() for name in "ab")
    assert [line.split()[2:] for line in first] == [line.split()[2:] for line in second]
    assert [line.split()[0] for line in first] == ["round"] * 12
    rehearse(tmp_path / "a", "--seed", 5)
    verdict = verify(tmp_path / "a")
    assert (verdict.ok, verdict.guests, verdict.rounds, verdict.unsent) == (True, 8, 24, 0)


@pytest.mark.parametrize("game", GAMES)
def test_each_game_can_be_rehearsed_alone_even_by_one_guest(tmp_path, game):
    (tmp_path / "fair.toml").write_text(FAIR)
    if game not in default_rules().on_offer:
        refusal = rehearse(tmp_path, "--games", game)
        assert (refusal.returncode, verify(tmp_path).guests) == (1, 0)
        risa("rules", "import", "--data", tmp_path, tmp_path / "fair.toml")
    rounds = 3 if game == "tribbles" else 25
    done = rehearse(tmp_path, "--games", game, guests=1, rounds=rounds)
    assert [line.split()[2] for line in done.stdout.splitlines()] == [game] * rounds, done.stderr
    assert verify(tmp_path).ok


def test_a_real_evening_is_refused(tmp_path):
    with open_station(tmp_path) as station:
        register(station, "Jana")
    done = rehearse(tmp_path)
    assert (done.returncode, done.stdout, verify(tmp_path).guests) == (1, "", 1)
    assert "real evening" in done.stderr


def test_every_reported_round_survives_a_kill(tmp_path):
    rng, reported = Random(7), []
    for seed in range(6):
        command = [*RISA, "rehearse", "--data", tmp_path, "--rounds", "99999", "--seed", str(seed)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(seed and rng.randint(1, 6))]
            time.sleep(rng.uniform(0, 0.1 if seed else 1.5))
            process.kill()
            reported += [line.split()[1] for line in (*lines, *process.stdout)]
        assert not seed or verify(tmp_path).problems == []
    with open_station(tmp_path) as station:
        stored = {past.id for game in GAMES for past in station.table.past_rounds(game, 10_000)}
    assert len(reported) >= 5
    assert stored >= set(reported)


def test_the_demo_has_history_and_bets_on_the_felt(tmp_path):
    fill_demo(tmp_path)
    assert verify(tmp_path).ok
    with open_station(tmp_path) as station:
        view = station.table.view("roulette")
        alone = [station.table.view(game) for game in ("draw", "holdem", "tribbles")]
    assert view.outcomes and len(view.round.books) == 5
    assert [(len(v.seats), len(v.holograms.seated)) for v in alone] == [(1, 3), (1, 4), (1, 3)]


def test_holograms_fill_the_seats_of_a_lone_guest_and_net_counts_people(tmp_path):
    ran = rehearse(tmp_path, "--holograms", "--games", "draw,holdem,tribbles", guests=1, rounds=8)
    with open_station(tmp_path) as station:
        past = [r for game in GAMES for r in station.table.past_rounds(game)]
    printed = {line.split()[1]: int(line.split()[4]) for line in ran.stdout.splitlines()}
    assert len(printed) == 8
    for played in past:
        (person,) = (player for player in played.books if not played.who[player].hologram)
        assert len(played.books) >= GAMES[played.game].most_seats
        assert printed[played.id] == played.books[person].net
    assert verify(tmp_path).ok


def test_play_goes_on_while_a_restored_bank_waits_for_a_table(station):
    rehearsal = Rehearsal(station, Random(), 1, ["dice"])
    rehearsal.admit(1)
    with station.bank.transaction(writing=True) as transaction:
        transaction.change_evening(catching_up=True)
    assert len(list(rehearsal.play(2))) == 2
