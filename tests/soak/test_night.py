from tests.soak.night import night


def test_a_short_night_with_kills_cut_links_two_lost_banks_and_a_show(tmp_path):
    size = {"tables": 2, "guests": 20, "rounds": 120, "phones": 2, "self_service": 1}
    outcome = night(tmp_path, **size, seed=3, mishap_seconds=2, kills_in_show=1, patient=True)
    hands = outcome["rounds at self-service"]["holdem"]
    by_phone = hands + outcome["rounds by phone with a croupier"]
    assert outcome["rounds"] >= outcome["reported"] == 120 + by_phone
    assert outcome["restored from the stick"] == outcome["taken over"] == 1
    assert outcome["rounds with holograms"] == hands
    assert (outcome["raffle draws"], outcome["bank killed in the show"]) == (3, 1)
