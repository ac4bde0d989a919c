"""What a seat's phone can do at each game, and what it is told."""

import pytest

from risa_desktop.rules.blackjack.moves import Deal, Stand
from risa_desktop.rules.game import Stake
from risa_desktop.rules.poker.moves import Check
from risa_desktop.rules.roulette.game import SPOTS, Land, Lock, Spin
from tests.evenings import Clock, bet, move_to, refused, seat_new_guest, seat_of
from tests.loopback import eventually
from tests.network.phones.moments import Stacked
from tests.phones import deal_poker


@pytest.fixture
def chance():
    return Stacked()


def main_choice(phone):
    (choice,) = (each for each in phone.scene()["choices"] if each.get("look") == "main")
    return choice


def test_all_155_bets_are_two_taps_away_and_each_chip_lies_on_its_numbers(station, served):
    phone = served.guest("roulette", "Jana")
    layout = phone.get("/layout").json()
    areas = {box["spot"]: box["area"] for box in layout["boxes"]}
    reached = {spot for box in layout["boxes"] for spot in box.get("near", [box["spot"]]) if spot}
    assert reached == set(SPOTS) and len(reached) == 155
    for box in layout["boxes"]:
        assert all(int(box["spot"]) in SPOTS[spot].numbers for spot in box.get("near", ()) if spot)
    for spot, place in layout["places"].items():
        (x, y), covers = place["at"], place["covers"]
        under = [areas[each] for each in ([spot] if spot in areas else covers)]
        assert any(a <= x <= a + w and b <= y <= b + h for a, b, w, h in under), spot


def test_a_bet_is_moved_removed_and_repeated_and_refused_after_the_lock(station, served):
    table, jana, petr = station.table, *(served.guest("roulette", name) for name in "JP")
    table.set_mode("roulette", "real")
    assert jana.bet(5, "0-1-2-3").is_success and jana.tap("Remove").is_success
    assert jana.bet(5, "odd").is_success and jana.bet(7, "red").is_success
    assert jana.bet(7, "1-36").status_code == 409
    late = petr.aim("Bet {n}", 5, "red")
    table.play("roulette", Lock())
    assert (
        petr.send_tap(late).json()["refusal"]
        == "The bets are closed. You can bet on the next spin."
    )
    table.play("roulette", Land(1))
    assert jana.scene()["headline"] == "No more bets"  # the croupier may yet mend the number
    table.pay("roulette")
    assert petr.send_tap(late).status_code == 409  # nor does it slip into the next spin
    again = main_choice(jana)
    assert (jana.scene()["headline"], again["spot"], again["dial"]["start"]) == (
        "You win 7",
        "red",
        7,
    )


def test_a_phone_keeps_the_number_to_itself_until_the_ball_lands(station, served, chance):
    jana, petr = (served.guest("roulette", name) for name in ("Jana", "Petr"))
    seen = []
    station.table.suspense.act_out("roulette", True)
    for number in (1, 2):  # a win and a loss, from the same credits
        station.table.buy_in(jana.sitting, 100)
        station.table.cash_out(
            jana.sitting, seat_of(station, "roulette", jana.sitting).credits - 10
        )
        jana.bet(10, "red")
        chance.coming.append(number)
        spun = station.table.play("roulette", Spin()).previous
        rolling = jana.scene()
        assert jana.get("/last").json() is None and petr.labels() == []
        assert len(rolling["felt"].pop("cells", ())) == len(seen)
        seen.append(rolling | {"ticket": ""})
        station.table.suspense.reveal("roulette", spun.id)
        assert jana.scene()["felt"]["landed"] == str(number)
    assert seen[0] == seen[1] and seen[0]["headline"] == "The ball is rolling"


def test_twenty_guests_bets_leave_the_croupiers_key_good_but_their_own_do_not(station, served):
    phones = [served.guest("roulette", f"Guest {n}") for n in range(20)]
    turn = station.table.view("roulette").round.turn
    assert all(phone.bet(5, "red").is_success for phone in phones)
    assert len(station.table.play("roulette", Lock(), turn).round.books) == 20
    with refused("stale"):
        station.table.play("roulette", Spin(), turn)
    spun = station.table.play("roulette", Spin())
    bet(station, phones[0].sitting, 5, "red")
    with refused("stale"):
        station.table.play("roulette", Spin(), spun.round.turn)


def test_dice_are_staked_held_thrown_and_crossed_off(station, served, chance):
    phone = served.guest("dice", "Jana")
    chance.coming += [6, 1, 6, 2, 6, 4, 6, 6, 6]
    phone.tap("Stake {n}", 10)
    phone.tap("Throw 6 dice")
    scene = phone.scene()
    (throw,) = (each for each in scene["choices"] if each.get("marked") == [0, 2, 4])
    scene = phone.send_tap({"ticket": scene["ticket"], "move": throw["move"]}).json()["scene"]
    assert [die["name"] for die in scene["felt"]["hand"]] == ["6"] * 6
    chosen = main_choice(phone)["label"]
    assert phone.tap(chosen).json()["scene"]["tone"] == "won"
    card = phone.scene()["felt"]["cells"]
    assert [cell["label"] for cell in card if cell["value"] == "✓"] == [chosen]


def test_the_main_button_shows_a_full_house_and_never_stakes_all(station, served, chance):
    jana, petr = (served.guest("draw", name) for name in ("Jana", "Petr"))
    chance.deal("Ah Ad As Kh Kd", "Qh Qd Qs Jh Jd")
    first = jana if deal_poker(station, "draw").round.to_act == jana.sitting else petr
    first.tap("Fold")
    assert main_choice(petr if first is jana else jana)["label"] == "Show for 500"

    odo = served.guest("roulette", "Odo")
    odo.bet(40, "red")
    chance.coming.append(2)
    station.table.play("roulette", Spin())
    dial = main_choice(odo)["dial"]
    assert (dial["start"], dial["all_in"]) == (1, 7)


def test_a_call_that_is_all_in_says_so_and_is_not_the_main_button(station, served):
    rich, poor = served.guest("holdem", "Rich", 500), served.guest("holdem", "Poor", 20)
    if deal_poker(station, "holdem").round.to_act == poor.sitting:
        poor.tap("Check")
    rich.tap("Bet {n}", 50)
    while (view := station.table.view("holdem").round).to_act != poor.sitting:
        station.table.play("holdem", view.offers[0].move)
    call = poor.scene()["choices"][-1]
    assert (call["label"], call["note"], call.get("look")) == ("Call 18", "all in", None)
    assert "bet 50" in [plate.get("note") for plate in poor.scene()["felt"]["others"]]


def test_a_guest_who_sits_out_is_not_dealt_in_and_one_who_leaves_plays_the_hand_out(
    station, served
):
    jana, petr = (served.guest("holdem", name) for name in ("Jana", "Petr"))
    assert petr.errand("sit_out").json()["scene"]["headline"] == "You sit out"
    assert petr.sitting not in deal_poker(station, "holdem").round.books
    assert petr.errand("come_back").is_success and jana.errand("leave").is_success
    assert seat_of(station, "holdem", jana.sitting).in_play
    jana.tap("Fold")
    farewell = eventually(lambda: jana.scene().get("farewell"))
    assert farewell == "Your credits (45) have gone back to your wallet."


def test_the_evenings_last_result_stays_on_the_phone(station, served):
    phone = served.guest("holdem", "Jana")
    deal_poker(station, "holdem")
    move_to(station, "cash_in")
    phone.tap("Fold")
    while (view := station.table.view("holdem").round).offers and view.status == "live":
        station.table.play("holdem", view.offers[0].move)
    station.sync()
    scene = phone.scene()
    assert station.table.view("holdem").seats == ()
    assert (scene["headline"], scene["stays"], "45" in scene["farewell"]) == (
        "You lose 2",
        True,
        True,
    )


@pytest.mark.parametrize("game", ["blackjack", "holdem"])
def test_the_clock_acts_only_when_set_and_only_for_a_phone(station, served, chance, game):
    phones, clock = served.server.table, Clock()
    phones.clocks.now = clock
    phone, other = served.guest(game, "Jana"), seat_new_guest(station, game, "Petr")
    if game == "holdem":
        deal_poker(station, game)
    else:
        chance.coming += ["Th", "3h", "4h", "Td", "6h", "7h"]
        phone.tap("Stake {n}", 10)
        station.table.play(game, Stake(seat_of(station, game, other).player, 10))
        station.table.play(game, Deal())
    assert phone.scene()["tone"] == "turn" and "clock" not in phone.scene()
    phones.turn_seconds = 20
    station.table.sit_out(other, True)  # any change stirs the table
    assert eventually(lambda: phone.get("/scene").json().get("clock_ms")) == 20_000
    clock.seconds += 21
    harmless = (Check if game == "holdem" else Stand)(phone.sitting)
    eventually(lambda: harmless in station.table.current_round(game).moves)
    if game == "blackjack":
        assert station.table.view(game).round.to_act == other
        eventually(lambda: phones.clocks.get("turn", game) is None)
