"""A pass from joining to going home, between a bank and two tables on loopback."""

from contextlib import closing

from risa_desktop.floor.bank.guests.guests import EditGuest, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.floor.bank.guests.passes import GetPass, RedeemTicket, RevokePass, StripCodes
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.bank.hall_phones import SetWifi, SwitchPhones
from risa_desktop.network.phones import links
from risa_desktop.network.phones.page_server import FREE_GUESSES
from risa_desktop.office.requests.desk import GetLastBooking
from risa_desktop.office.requests.hall_plan import FreezeHall, PlanHall
from risa_desktop.rules.roulette.game import Land, Lock
from tests.evenings import card_of, change_rules, refused, register
from tests.phones import host_phones, table_code


def facts(phone):
    return [cell["value"] for cell in phone.home()["wallet"]["facts"]]


def test_the_home_page_has_rules_to_show_for_each_game_that_it_lists(night, cashier):
    games = [game["key"] for game in night.guest("Jana").home()["games"]]
    assert games == cashier.rules.on_offer
    assert "attractions" not in games


def test_a_strip_opens_a_wallet_however_it_is_typed_and_a_badge_never_does(night, cashier):
    jana, other = night.guest("Jana"), night.phone()
    assert jana.home()["wallet"]["credits"] == "47"
    assert "anyone can read" in other.join(jana.card.badge).json()["refusal"]
    (spare,) = cashier.ask(StripCodes(tuple(cashier.ask(MakeSpares(1)))))
    assert "spare" in other.join(spare).json()["refusal"]
    assert "wallet" not in other.home()

    typed = f" {jana.strip.lower().replace('-', ' ').replace('0', 'o')} "
    assert other.join(typed).json()["wallet"]["name"] == "Jana"
    assert "no longer opens" in jana.home()["advice"] and "wallet" not in jana.home()


def test_a_strip_that_left_with_a_spares_first_holder_does_not_open_the_next(night, cashier):
    (spare,) = cashier.ask(MakeSpares(1))
    (strip,) = cashier.ask(StripCodes((spare,)))
    cashier.ask(CheckIn(spare))
    last = cashier.ask(GetLastBooking()).booking
    cashier.ask(UndoLast(last.id, last.guest))
    next_holder = cashier.ask(CheckIn(spare)).guest
    assert "opens no wallet" in night.phone().join(strip).json().get("refusal", "")
    assert night.phone().join(cashier.ask(GetPass(next_holder)).code).is_success


def test_the_cashiers_code_works_once_and_its_answer_may_be_lost(night, cashier):
    card, first, second = register(cashier, "Jana"), night.phone(), night.phone()
    code = cashier.ask(GetPass(card.id)).code
    assert first.join(code).is_success and cashier.ask(GetPass(card.id)).has_phone
    assert first.post("/join", json={"code": code}).is_success
    assert second.join(code).status_code == 409
    assert "wallet" in first.home()


def test_a_revoked_pass_loses_its_seat_and_its_strip_until_a_new_code_or_badge(night, cashier):
    table, jana = night.table("A", "roulette"), night.guest("Jana")
    seat = night.sit(jana, table)
    ticket = jana.post("/sit", json={"table": table_code(table)}).json()["ticket"]
    cashier.ask(RevokePass(jana.card.id))
    table.sync()
    assert "wallet" not in jana.home() and "me" not in seat.scene()
    with refused("ticket_spent"):
        table.ask(RedeemTicket(ticket))
    assert jana.join(jana.strip).status_code == 409

    (strip,) = cashier.ask(StripCodes((cashier.ask(ReplaceBadge(jana.card.id)),)))
    assert jana.join(strip).is_success
    table.sync()
    assert jana.follow() is None  # the seat was taken with the badge that is now replaced
    table.patience = 4
    with closing(night.sit(jana, table)) as again:
        assert again.bet(5, "red").is_success and "me" not in seat.scene()


def test_guessing_is_slowed_and_right_codes_are_not(night):
    jana = night.guest("Jana")
    for _ in range(2 * FREE_GUESSES):
        assert jana.join(jana.strip).is_success
    answers = [jana.join("AAA-AAA-AAA").json()["refusal"] for _ in range(FREE_GUESSES + 1)]
    assert ["Too many" in answer for answer in answers] == [False] * FREE_GUESSES + [True]
    assert "Too many" in jana.join(jana.strip).json()["refusal"]


def test_a_right_table_code_is_no_guess_though_it_gives_no_seat(night):
    without_page, jana = night.hall.station("A"), night.guest("Jana")
    for _ in range(2 * FREE_GUESSES):
        answer = jana.post("/sit", json={"table": table_code(without_page)}).json()
        assert "ask the croupier" in answer["refusal"]
    answers = [jana.post("/sit", json={"table": "A.b"}).text for _ in range(FREE_GUESSES + 1)]
    assert ["Too many" in answer for answer in answers] == [False] * FREE_GUESSES + [True]


def test_a_guest_goes_from_table_to_table_and_home_with_their_credits(night, cashier):
    first, second, jana = night.table("A", "roulette"), night.table("B", "rings"), night.guest("J")
    sitting = first.sit("roulette", badge=jana.card.badge)
    with closing(first.host):  # the key came with the grant, and outlasts a restart
        assert sitting in first.table.seat_keys
    first.sync()
    first.host = night.hall.enter_context(closing(host_phones(first, "roulette")))
    with closing(jana.follow()) as seat:
        first.table.set_mode("roulette", "real")
        assert seat.bet(10, "17-20").is_success
        for move in (Lock(), Land(17)):
            first.table.play("roulette", move)
        first.table.pay("roulette")
        assert seat.errand("leave").json()["scene"]["farewell"].startswith("Your credits (217)")
        assert seat.scene()["detail"] == "Last round: You win 170"
    first.sync()
    home = jana.home()
    assert (home["wallet"]["credits"], home.get("seat")) == ("217", None)
    assert home["wallet"]["rounds"] == [{"name": "Roulette", "amount": "+170", "look": "won"}]
    assert night.sit(jana, second).scene()["me"]["amount"] == "217"
    rooms = [(line["note"], line["amount"]) for line in jana.home()["tables"]]
    assert rooms == [("A", "20 seats free"), ("B", "11 seats free")]


def test_the_croupier_can_refuse_a_guest_or_end_self_seating(night, cashier):
    table, jana, petr = night.table("A", "holdem"), night.guest("Jana"), night.guest("Petr")
    seat = night.sit(jana, table)
    (sitting,) = table.host.server.self_seating.arrivals
    table.host.server.decline(sitting)
    assert seat.scene()["headline"] == "The croupier has declined"
    table.sync()
    assert card_of(cashier, jana.card).wallet == 47
    assert "ask the croupier" in night.sit(jana, table).answer["refusal"]
    table.host.choose(self_seating=False)
    assert "ask the croupier" in night.sit(petr, table).answer["refusal"]
    assert table.table.view("holdem").seats == ()


def test_a_ticket_opens_one_table_for_a_minute_and_only_with_its_code(night, clock):
    first, second, jana = night.table("A", "dice"), night.table("B", "dice"), night.guest("Jana")
    for wrong in (first.id, f"{first.id}.{table_code(second).partition('.')[2]}", "ž"):
        assert jana.post("/sit", json={"table": wrong}).status_code == 409
    ticket = jana.post("/sit", json={"table": table_code(first)}).json()["ticket"]
    other = night.guest("Petr").card.id
    for table, changed in ((second, ticket), (first, ticket.replace(jana.card.id, other))):
        with refused("ticket_spent"):
            table.ask(RedeemTicket(changed))
    assert first.ask(RedeemTicket(ticket)) == jana.card.badge
    clock.seconds += 61
    with refused("ticket_spent"):
        first.ask(RedeemTicket(ticket))
    for request in (GetPass(other), StripCodes((jana.card.badge,)), RevokePass(other)):
        with refused("desk_only"):
            first.ask(request)


def test_no_table_learns_a_pass_and_no_reply_holds_a_badge(night, cashier):
    table, guests = night.table("A", "blackjack"), [night.guest(name) for name in ("Jana", "Petr")]
    seats = [night.sit(guest, table) for guest in guests]
    for seat in seats:
        seat.tap("Stake {n}", 10)
    said = guests[0].get("/home").text + seats[0].get("/scene").text + str(seats[0].answer)
    stored = b"".join(file.read_bytes() for file in table.folder.path.glob("*.sqlite*"))
    assert "Petr" in said and seats[0].headers["risa-key"].encode() in stored
    for guest in guests:
        secret = guest.headers["risa-key"]
        assert guest.card.badge not in said and guest.strip not in said
        assert secret.encode() not in stored and guest.strip.encode() not in stored
    assert seats[1].headers["risa-key"] not in said and guests[1].card.id not in said


def test_the_leaderboard_honours_the_freeze_and_those_left_off(night, cashier, clock):
    jana, shy = night.guest("Jana Nová", 100), night.guest("Shy", 200)
    cashier.ask(EditGuest(shy.card.id, "Shy", "", unlisted=True))
    leaders = [{"name": "Jana N.", "amount": "100", "lead": "2", "look": "lit"}]
    assert jana.home()["leaders"] == leaders and "Shy" not in jana.get("/home").text
    assert facts(shy) == ["1st", "3", "0"]

    cashier.ask(PlanHall(20 * 60_000, 10, 100))
    clock.seconds += 11 * 60
    assert jana.home()["standing"]  # with no leaderboard open
    cashier.ask(CorrectBalance(jana.card.id, 900, "a win"))
    home = jana.home()
    assert (home["wallet"]["credits"], home["leaders"], facts(jana)[0]) == ("1000", leaders, "2nd")
    cashier.ask(FreezeHall(False))
    assert facts(jana)[0] == "1st"


def test_a_broke_guest_is_sent_to_the_darts_and_the_rules_have_tonights_numbers(night, cashier):
    night.table("By the bar", "darts")
    jana = night.guest("Jana", 0)
    assert "darts" in jana.home()["advice"] and "By the bar" in jana.home()["advice"]
    change_rules(cashier, "[roulette]\nmax_stake = 777")
    assert "777" in jana.get("/rules?game=roulette").text
    assert jana.get("/rules?game=x").status_code == 404


def test_an_unchanged_home_is_not_sent_again_and_no_connection_is_kept(night):
    jana = night.guest("Jana")
    again = jana.get("/home", params={"seen": jana.home()["tag"]})
    assert (again.status_code, again.headers["connection"]) == (204, "close")


def test_one_switch_serves_every_table_and_passes_outlast_it(night, cashier):
    table, jana = night.table("A", "dice"), night.guest("Jana")
    assert table.host.home_page == f"http://{night.host.home.address}/"
    for on in (False, True):
        cashier.ask(SwitchPhones(on))
        for station, host in ((cashier, night.host), (table, table.host)):
            station.sync()
            host.follow()
        assert bool(table.host.server) == bool(night.host.home) == on
    assert jana.home()["wallet"]["name"] == "Jana"


def test_the_wifis_code_escapes_its_name_and_password(cashier):
    cashier.ask(SetWifi('Risa;"1"', "a:b\\c,defg"))
    assert links.wifi_code(links.hall_of(cashier)) == r"WIFI:T:WPA;S:Risa\;\"1\";P:a\:b\\c\,defg;;"
    with refused("bad_wifi_password"):
        cashier.ask(SetWifi("Risa", "short"))
    with refused("bad_wifi_name"):
        cashier.ask(SetWifi("ž" * 17, ""))
