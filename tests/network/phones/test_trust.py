from concurrent.futures import ThreadPoolExecutor

import pytest

from risa_desktop.floor.station.opening import open_station
from risa_desktop.network.phones.seat_keys import AWAY_SECONDS, CODE_SECONDS, SeatKeys
from risa_desktop.rules.blackjack.moves import Deal
from risa_desktop.rules.game import Withdraw
from tests.evenings import Clock, refused, seat_new_guest, seeded
from tests.phones import Served, deal_poker

STAKE = "Stake {n}"


def staked(station, game="blackjack"):
    return [book.staked for book in station.table.view(game).round.books.values()]


def test_a_code_works_once_for_one_phone(station, served):
    code = served.server.keys.code_for(seat_new_guest(station, "holdem", "Jana"))
    first, second = served.phone(), served.phone("cs")
    assert second.take_seat("ž" + code).status_code == 409
    assert first.take_seat(code).json()["scene"]["me"]["name"] == "Jana"
    assert first.take_seat(code).is_success  # its first answer may have been lost
    assert second.take_seat(code).json()["refusal"].startswith("Tento kód už byl použit")
    assert "me" not in second.scene()
    assert first.headers["risa-key"] not in (station.folder.path / "phones.json").read_text()


def test_a_code_lives_while_it_is_shown_and_a_silent_phone_is_away(tmp_path):
    clock = Clock()
    keys = SeatKeys(tmp_path / "phones.json", clock=clock)
    shown, put_away = keys.code_for("jana"), keys.code_for("petr")
    for _ in range(2):
        clock.seconds += CODE_SECONDS - 1
        assert keys.code_for("jana") == shown
    with refused("code_spent"):
        keys.bind(put_away, "key")
    keys.bind(shown, "key")
    assert (keys.sitting_of("key"), keys.code_for("jana")) == ("jana", None)
    assert (keys.presence("jana"), keys.presence("petr")) == ("connected", "none")
    clock.seconds += AWAY_SECONDS + 1
    assert keys.presence("jana") == "away"


def test_a_phone_holds_one_seat(station, served):
    phone = served.guest("draw", "Jana")
    phone.take_seat(served.server.keys.code_for(seat_new_guest(station, "draw", "Petr")))
    assert phone.scene()["me"]["name"] == "Petr"
    assert served.server.keys.presence(phone.sitting) == "none"


@pytest.mark.parametrize("end", ["reset", "leave"])
def test_access_ends_even_for_a_poll_that_is_waiting(station, served, end):
    phone = served.guest("blackjack", "Jana")
    tap, seen = phone.aim(STAKE, 10), phone.get("/scene").json()["tag"]
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(phone.get, "/scene", params={"seen": seen})
        (served.server.reset if end == "reset" else station.table.leave)(phone.sitting)
        headline = "This phone is shut out" if end == "reset" else "You have left"
        assert waiting.result().json()["scene"]["headline"] == headline
    assert phone.send_tap(tap).status_code == 403
    assert staked(station) == []


def test_a_repeated_tap_changes_nothing_even_when_the_table_is_as_it_was(station, served):
    phone = served.guest("blackjack", "Jana")
    tap = phone.aim(STAKE, 10)
    with ThreadPoolExecutor() as threads:
        answers = sorted(each.status_code for each in threads.map(phone.send_tap, [tap] * 4))
    assert (answers, staked(station)) == ([200, 409, 409, 409], [10])
    station.table.play("blackjack", Withdraw(phone.sitting))
    assert (phone.send_tap(tap).status_code, staked(station)) == (409, [])


def test_the_stakes_of_others_do_not_make_a_tap_stale(station, served):
    phones = [served.guest("tribbles", name) for name in ("Jana", "Petr", "Odo")]
    taps = [phone.aim(STAKE, 5 + extra) for extra, phone in enumerate(phones)]
    assert all(phone.send_tap(tap).is_success for phone, tap in zip(phones, taps, strict=True))
    assert staked(station, "tribbles") == [5, 6, 7]


def test_a_tap_is_stale_once_the_croupier_has_acted_for_the_guest(station, served):
    phone = served.guest("holdem", "Jana")
    deal_poker(station, "holdem")
    tap = phone.aim("Fold")
    view = station.table.play("holdem", station.table.view("holdem").round.offers[0].move)
    assert view.round.to_act == phone.sitting
    assert phone.send_tap(tap).json()["refusal"] == "The table has just changed. Look again."
    assert station.table.view("holdem") == view


def test_a_phone_reaches_no_move_but_its_own(station, served):
    jana, petr = (served.guest("blackjack", name) for name in ("Jana", "Petr"))
    petr.tap(STAKE, 20)
    before, tap = station.table.view("blackjack"), jana.aim(STAKE, 10)
    assert len(before.round.offers) == 2  # the deal, and Petr's stake back
    wrong = [{"move": move, "amount": amount} for move in (-1, 1, 2) for amount in (None, 10)]
    wrong += [{"amount": amount} for amount in (None, -10, 9, 48, 10**30, "10", 10.5)]
    wrong += [petr.aim("Stake back"), {"player": petr.sitting}, {"move": {"move": "deal"}}]
    for change in wrong:
        assert jana.send_tap(tap | change).status_code in (400, 409)
    for body in (b"", b"\xff", b"[" * 5000):
        assert jana.post("/tap", content=body).status_code == 400
    assert (
        jana.send_tap(tap | {"amount": 48}).json()["refusal"]
        == "You have only 47. Choose a smaller amount."
    )
    assert station.table.view("blackjack") == before


def test_a_locked_table_takes_no_tap(station, served):
    phone = served.guest("blackjack", "Jana")
    tap, seen = phone.aim(STAKE, 10), phone.get("/scene").json()["tag"]
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(phone.get, "/scene", params={"seen": seen})
        station.preferences.set("locked", True)
        assert waiting.result().json()["scene"]["headline"] == "The table is locked"
    assert (phone.labels(), phone.send_tap(tap).status_code) == ([], 409)
    station.preferences.set("locked", False)
    assert phone.send_tap(tap).is_success


def test_it_follows_its_guest_and_only_stakes_on_real_cards(station, served):
    phone = served.guest("tribbles", "Jana")
    tap = phone.aim(STAKE, 10)
    station.table.set_mode("blackjack", "real")
    station.table.move_seat(phone.sitting, "blackjack")
    assert phone.send_tap(tap).status_code == 409
    assert phone.tap(STAKE, 10).is_success
    # The guest may see their cards before the croupier presses a key.
    assert (phone.labels(), staked(station)) == ([], [10])
    station.table.play("blackjack", Deal())
    assert (phone.scene()["headline"], phone.labels()) == ("Play at the table", [])


def test_a_phone_keeps_its_seat_and_cards_across_a_restart(tmp_path):
    with open_station(tmp_path, surroundings=seeded(1)) as station, Served(station) as served:
        before = served.guest("holdem", "Jana")
        deal_poker(station, "holdem")
        felt, tap = before.scene()["felt"], before.aim("Fold")
    with open_station(tmp_path, surroundings=seeded(2)) as station, Served(station) as served:
        phone = served.phone()
        phone.headers = before.headers
        assert phone.scene()["felt"] == felt
        assert phone.send_tap(tap).status_code == 409
        assert phone.tap("Fold").is_success


def test_a_result_stays_while_the_others_stake_again(station, served):
    jana, petr = phones = [served.guest("blackjack", name) for name in ("Jana", "Petr")]
    for phone in phones:
        phone.tap(STAKE, 12)
    station.table.play("blackjack", Deal())
    for phone in phones:
        if "Stand" in phone.labels():
            phone.tap("Stand")
    result = jana.scene()
    assert (
        result["tone"] in ("won", "lost", "even") and "12" in result["headline"] + result["detail"]
    )
    assert result["choices"][0]["dial"]["start"] == 12
    assert petr.tap(STAKE, 10).is_success
    assert jana.scene() == result


def test_a_stranger_is_answered_while_the_table_is_busy(served):
    with ThreadPoolExecutor(1) as pool, served.server.table.lock:
        scene = pool.submit(served.phone().scene).result(10)
    assert scene["headline"] == "This phone has no seat"
