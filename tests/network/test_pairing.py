from contextlib import closing

import msgspec
import pytest

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.tables.stations import ListStations, RevokeStation
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_station
from risa_desktop.network import joining, pairing
from risa_desktop.network.address import LOOPBACK
from risa_desktop.network.pairing import GetCodeState, admit
from risa_desktop.network.pairing_code import SECRETS, read_code
from risa_desktop.network.wire import Application
from risa_desktop.office.backups.backup import back_up, restore
from risa_desktop.wallet.database import open_file
from tests.evenings import refused, register, spin
from tests.programs import free_port


def joined(cashier):
    return [line.name for line in cashier.ask(ListStations()) if line.role != "own"]


def guess(code, step):
    read = read_code(code)
    return read._replace(secret=(read.secret + step) % SECRETS)


def test_a_code_admits_one_station_in_the_role_that_the_cashier_chose(hall, cashier):
    code = hall.code("desk")
    assert cashier.ask(GetCodeState(code)).state == "open"
    desk = hall.station("Door", code=code)
    assert (desk.role, desk.name, desk.status.state) == ("desk", "Door", "online")
    assert cashier.ask(GetCodeState(code)) == pairing.CodeState("used", "Door")
    with refused("code_used"):
        hall.join("Gatecrasher", code)
    assert joined(cashier) == ["Door"]


def test_stations_get_names_of_their_own(hall, cashier):
    for number, name in enumerate(["", "", "Dice", "Dice"]):
        admit(hall.bank, Application(read_code(hall.code()).secret, str(number), name), "")
    assert joined(cashier) == ["Dice", "Dice 2", "Table 1", "Table 2"]


def test_a_code_expires_by_the_banks_clock(hall, cashier, clock):
    code = hall.code()
    clock.seconds += pairing.LIFE_MINUTES * 60 + 1
    assert cashier.ask(GetCodeState(code)).state == "expired"
    with refused("code_expired"):
        hall.join("Late", code)


def test_wrong_codes_make_their_sender_wait(hall, clock):
    code = hall.code()
    for step in range(pairing.GUESSES_A_MINUTE):
        with refused("wrong_code"):
            hall.join("Dice", str(guess(code, step + 1)))
    with refused("too_many_codes"):
        hall.join("Dice", code)
    clock.seconds += 60
    assert hall.join("Dice", code).welcome.name == "Dice"


def test_wrong_codes_from_many_senders_void_the_open_ones(hall):
    code = hall.code()
    for step in range(pairing.GUESSES_A_CODE):
        with refused("wrong_code"):
            admit(hall.bank, Application(guess(code, step + 1).secret, "token"), f"sender {step}")
    with refused("code_expired"):
        hall.join("Dice", code)


def test_typing_errors_never_reach_the_bank(hall):
    code = hall.code()
    mistyped = code[:-1] + ("A" if code[-1] != "A" else "B")
    for _ in range(pairing.GUESSES_A_MINUTE + 1):
        with refused("code_of_other_bank"):
            hall.join("Dice", mistyped)
    hall.join("Dice", code)


@pytest.mark.parametrize("same_code", [True, False])
def test_pairing_succeeds_after_its_replies_were_lost(hall, cashier, same_code):
    wifi, code = hall.wifi(), hall.code()
    wifi.replies_to_lose = 3
    with refused("no_welcome"):
        hall.join("Dice", code, address=wifi.address)
    assert joined(cashier) == ["Dice"]
    table = hall.station("Dice", code=code if same_code else None, address=wifi.address)
    assert (table.status.state, joined(cashier)) == ("online", ["Dice"])


def test_a_dead_address_leaves_the_folder_without_an_evening(hall, tmp_path):
    with refused("nobody_there"):
        hall.join("Dice", address=f"{LOOPBACK}:{free_port()}")
    assert not Folder(tmp_path / "Dice").has_evening


def test_the_bank_is_found_without_an_address(hall, tmp_path):
    admission = joining.apply(Folder(tmp_path), "", hall.code(), network=LOOPBACK)
    assert admission.pairing.address == str(hall.address)


def test_a_laptop_that_was_only_started_joins_at_once(hall, tmp_path):
    open_station(tmp_path / "Dice").close()
    table = hall.station("Dice")
    assert (table.role, table.status.state, table.bank) == ("table", "online", None)


def test_another_evening_is_set_aside_only_on_request(hall, tmp_path):
    with open_station(tmp_path / "Dice") as alone:
        card = register(alone, "Jana")
    code = hall.code()
    with refused("other_evening"):
        hall.join("Dice", code)
    assert hall.station("Dice", code=code, afresh=True).status.state == "online"
    (earlier,) = Folder(tmp_path / "Dice").earlier_evenings()
    with closing(Bank(open_file(earlier.bank_file))) as bank:
        assert bank.ask(GetGuest(card.id)).credits == 47


def test_a_revoked_station_pairs_again_and_its_old_credential_stays_dead(hall, cashier):
    jana, code = register(cashier, "Jana"), hall.code()
    table = hall.station("Wheel", code=code)
    sitting, old = table.sit("roulette", badge=jana.badge), table.table.identity.pairing
    cashier.ask(RevokeStation(table.id))
    spin(table, 1, (sitting, 10, "red"))
    assert not table.sync()
    assert (table.status.state, table.status.problem.code) == ("refused", "revoked")
    table.close()
    with refused("code_used"):
        hall.join("Wheel", code)

    again = hall.station("Wheel")
    assert again.id == table.id
    assert cashier.ask(GetGuest(jana.id)).credits == 57
    again.table.change_identity(pairing=old)
    assert not again.sync()
    assert again.status.problem.code == "revoked"


def test_a_table_restored_from_a_backup_pairs_as_a_new_station(hall, tmp_path):
    table = hall.station("Wheel")
    table.table.walk_up("roulette", 20)
    table.close()
    back_up(tmp_path / "Wheel", tmp_path / "wheel.zip")
    restore(tmp_path / "Spare", tmp_path / "wheel.zip")
    spare = hall.station("Spare")
    assert spare.id != table.id
    assert (spare.status.state, spare.table.view("roulette").seats) == ("online", ())
    assert len(spare.folder.earlier_evenings()) == 1


def test_a_credential_cannot_be_edited_into_a_desks(hall):
    table, desk = hall.station("Wheel"), hall.join("Door", role="desk").pairing
    own = table.table.identity.pairing
    payload, signature = desk.credential.partition(".")[0], own.credential.partition(".")[2]
    for edited in (f"{payload}.{signature}", payload, "", "é.é"):
        table.table.change_identity(pairing=msgspec.structs.replace(own, credential=edited))
        with refused("bad_credential"):
            table.ask(ListStations())
