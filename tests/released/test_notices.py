"""A stored notice is worded by its code, so the codes and values of the releases must stay."""

import pytest

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.station.opening import open_station
from risa_desktop.phrase import Phrase
from risa_desktop.words import speaking

RELEASED = """
    advanced_late credits, after_recovery round credits, claim_borne credits,
    claim_borne round credits, claim_repaid round credits, coupon_spent round, door_at_table,
    door_spare_taken, door_undo_refused why, door_unknown, event_rejected seq why,
    explained credits, left_behind time what, merged_pack_spent credits, no_wallet credits,
    pack_twice paid borne, paid_twice round credits, past_limit round why,
    recovery_differs paid held, shortfall round credits, strange_rules round, unexplained credits,
    unpaid round credits, winnings_spent round credits
"""


@pytest.mark.parametrize("notice", [it.strip() for it in RELEASED.split(",")])
def test_each_released_notice_has_words_in_both_languages(notice):
    code, *fields = notice.split()
    today = Phrase(code, "Old words.", {field: f"<{field}>" for field in fields}).reworded()
    with speaking("en"):
        english = today.text()
    with speaking("cs"):
        assert today.text() != english != "Old words."
        assert all(f"<{field}>" in today.text() for field in fields)


def test_a_reworded_notice_and_its_cause_are_czech_and_are_not_listed_again(tmp_path):
    def rejected(words):
        why = Phrase("wrong_payout", words, {"round": "A-1"})
        return Phrase("event_rejected", words, {"seq": 4, "why": why})

    with open_station(tmp_path) as station:
        for words in ("Old words.", "Newer words."):
            with station.bank.transaction(writing=True) as transaction:
                transaction.notice_once(rejected(words), station=station.id)
        (notice,) = station.ask(Notices())
    with speaking("cs"):
        assert "Kolo A-1" in notice.text.text() and "words" not in notice.text.text()


@pytest.mark.parametrize("code", ["bank_away", "no_longer_known"])
def test_words_stay_if_the_code_does_not_settle_them(code):
    assert Phrase(code, "Old words.").reworded().template == "Old words."
