from risa_desktop.laptop.guests_laptop import GuestsLaptop
from tests.soak.unattended import unattended


def test_a_crowd_moves_nobody_elses_credits_and_reaches_no_staff_page(qapp, tmp_path):
    report = unattended(tmp_path, events=200, seed=1, games=("blackjack", "holdem"))
    assert report["problems"] == {}
    assert report["witnessed"]["stakes"] and report["rounds"]["blackjack"]


def test_the_crowd_notices_a_scan_that_pays_for_two_rounds(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(GuestsLaptop, "_lapse", lambda *anything: "")
    problems = unattended(tmp_path, events=120, seed=1, games=("blackjack",))["problems"]
    assert any("two rounds" in cause for cause in problems)


def test_the_crowd_notices_a_laptop_that_keeps_its_first_guest(qapp, tmp_path, monkeypatch):
    take = GuestsLaptop.take
    monkeypatch.setattr(GuestsLaptop, "let_go", lambda laptop: 0)
    monkeypatch.setattr(GuestsLaptop, "take", lambda it, *scan: it._hold or take(it, *scan))
    problems = unattended(tmp_path, events=120, seed=1, games=("blackjack",))["problems"]
    assert any("not scanned" in cause for cause in problems)
