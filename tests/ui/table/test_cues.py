from tests.evenings import bet, seat_new_guest, spin


def test_bets_open_with_a_sound_and_a_result_sounds_as_large_as_it_is(station, driver):
    jana = seat_new_guest(station, "roulette", "Jana", 500)
    felt, heard = driver.open("roulette").felt, []
    felt.sounded.connect(heard.append)
    driver.watching = True
    for spot, tune in (
        ("red", "no_win"),
        ("black", "win"),
        ("17-18-20-21", "fine"),
        ("17", "rare"),
    ):
        spin(station, 17, (jana, 5, spot))
        driver.wait_until(lambda tune=tune: tune in heard)
        felt.skip()
    assert [it for it in heard if it not in ("chip", "open")] == ["no_win", "win", "fine", "rare"]
    heard.clear()
    bet(station, jana, 5, "red")
    driver.wait_until(lambda: "open" in heard)
