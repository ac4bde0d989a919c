"""Whole games played at random from what the phones are shown."""

from random import Random

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.suspense import Reached
from risa_desktop.network.phones.phone_table import PhoneTable
from risa_desktop.network.phones.scene import Tap
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.rules.poker.moves import Call, Raise
from risa_desktop.rules.round import encode
from risa_desktop.words import speaking
from tests.evenings import seat_new_guest
from tests.network.phones.moments import Stacked
from tests.phones import deal_poker, hidden_from, traces_in


@pytest.mark.parametrize("game", ["blackjack", "dice", "draw", "holdem", "tribbles"])
def test_every_turn_can_be_played_and_no_scene_holds_a_secret(station, tmp_path, game):
    rng, table, keys = Random(game), station.table, SeatKeys(tmp_path / "phones.json")
    phones = PhoneTable(station, keys)
    sittings = [seat_new_guest(station, game, f"Guest {n}", 5000) for n in range(4)]
    for sitting in sittings:
        keys.bind(keys.code_for(sitting), sitting)
    taps = 0
    while taps < 150 or not table.view(game).previous:
        played, view = table.current_round(game), table.view(game)
        with speaking(rng.choice(["cs", "en"])):
            scenes = {sitting: phones.scene(sitting) for sitting in sittings}
        for sitting, scene in scenes.items():
            if scene.tone not in ("won", "lost", "even"):
                assert traces_in(encode(scene), hidden_from(played, sitting)) == []
            assert (scene.tone == "turn") == (sitting == view.round.to_act)
        if scene := scenes.get(view.round.to_act):
            choice = rng.choice(scene.choices)
            amount = choice.dial and rng.choice([choice.dial.least, choice.dial.most])
            phones.tap(view.round.to_act, Tap(scene.ticket, choice.move, amount))
            taps += 1
        else:
            players = [seat.player for seat in view.seats]
            table.play(game, played.game.simulate(played.state, players, rng))


def test_only_a_certain_hand_shows_0_or_100_per_cent(tmp_path):
    with open_station(tmp_path, surroundings=Surroundings(chance := Stacked())) as station:
        table, phones = station.table, PhoneTable(station, SeatKeys(None))
        jana = seat_new_guest(station, "holdem", "Jana", 20)
        chance.deal("Ah Ad 7s 8s", "As Ac 9s 2d 3d")  # 3 boards in 990 beat the aces
        deal_poker(station, "holdem")
        before = table.play("holdem", Raise(jana, 18)).round
        table.suspense.act_out("holdem", True)
        table.play("holdem", *before.offered(Call))
        table.suspense.reach("holdem", Reached(before.id, before, 4))
        assert {plate.amount for plate in phones.scene_at(jana).felt.shown} == {"1%", "99%"}
