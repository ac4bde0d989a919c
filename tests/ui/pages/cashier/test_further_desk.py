from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, QRect

from risa_desktop.floor.bank.guests.door import NameGuest
from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.wallets import DrawChips
from risa_desktop.floor.station.orders import ORDERS
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.refusal import Refused
from risa_desktop.ui.parts.panel import Band
from tests import hall as wired
from tests.loopback import Hall


def on_screen(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def test_a_further_desk_says_what_became_of_an_unanswered_order(station, open_window, tmp_path):
    with Hall(station.bank, tmp_path / "hall") as hall:
        wifi = hall.wifi()
        door = hall.station("Door", role="desk", address=wifi.address)
        desk = open_window(door)
        desk.open("cashier")
        desk.type("Jana")
        desk.press("Enter", "F5")
        desk.type("100")
        door.sync()
        wifi.replies_to_lose = 100
        desk.press("Enter")
        assert "Jana · 100 in chips handed in. Do not enter it again" in desk.text()
        assert desk.sheet is None

        desk.close()
        wifi.replies_to_lose = 0
        desk = open_window(door)
        door.sync()
        desk.wait_until(lambda: "Booked: " in desk.text())
        assert [(it.name, it.credits) for it in station.ask(FindGuests())] == [("Jana", 147)]
        desk.press("Ctrl+U")
        assert ("Booked: " in desk.text(), door.orders.news()) == (False, [])

        hall.stop()
        desk.open("cashier")
        desk.type("Petr")
        desk.press("Enter")
        assert ("the new guest Petr. Do not" in desk.text(), desk.page.line.text()) == (True, "")
        desk.type("Eva")
        desk.press("Enter")
        assert "Petr" in desk.text()
        assert [o.read_as(Register).name for o in door.orders.waiting()] == ["Petr"]
        assert desk.page.line.text() == "Eva"
        desk.close()


def test_the_cashier_is_told_what_is_left_to_do(open_window, tmp_path):
    with closing(wired.Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        jana, door = hall.register("Jana"), hall.join("door", "desk")
        desk = open_window(door)
        desk.open("cashier")
        for told in ("40 in chips drawn. Hand the chips over now.", "The wallet holds only 7."):
            door.link.loses_replies = True
            desk.page.ask_bank(DrawChips(jana.id, 40))
            desk.wait_until(lambda: "Waiting for the bank" in desk.text())
            door.link.loses_replies = False
            door.sync()
            desk.wait_until(lambda told=told: told in desk.text())
            news = on_screen(desk.window.console.order_news)
            headings = (on_screen(it) for it in desk.window.findChildren(Band) if it.isVisible())
            assert not any(map(news.intersects, headings))
            desk.click(desk.button("Understood"))
        desk.close()


def test_news_whose_dismissal_was_not_stored_can_be_dismissed_again(
    open_window, tmp_path, monkeypatch
):
    def fail(*order_ids):
        raise Refused("disk_full", "The disk is full.")

    with closing(wired.Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        jana, door = hall.register("Jana"), hall.join("door", "desk")
        desk = open_window(door)
        door.link.loses_replies = True
        desk.page.ask_bank(DrawChips(jana.id, 40))
        desk.wait_until(lambda: "Waiting for the bank" in desk.text())
        door.link.loses_replies = False
        door.sync()
        desk.wait_until(lambda: "Booked: " in desk.text())
        with monkeypatch.context() as patch:
            patch.setattr(door.orders, "dismiss", fail)
            desk.press("Ctrl+U")
        assert "The disk is full." in desk.text()
        desk.press("Ctrl+U")
        assert ("Booked: " in desk.text(), door.orders.news()) == (False, [])
        desk.close()


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("NameGuest", "the name Olga, Kira for the badge NOBODYS. This ticket is not on the list."),
        ("Forgotten", '"Olga","nickname":"Kira"}. This version of the program cannot read it.'),
    ],
)
def test_a_queued_order_that_is_not_booked_is_told(open_window, tmp_path, kind, told):
    with closing(wired.Hall(tmp_path, f"sqlite:///{tmp_path / 'bank.sqlite'}")) as hall:
        door = hall.join("door", "desk")
        body = door.orders.queue(NameGuest("NOBODYS", "Olga", "Kira"), "").body
        with door.table.database.write() as db:
            ORDERS.save(db, [StoredOrder("A", kind, body, "", 0, queued=True)])
        door = hall.start("door")
        door.sync()
        desk = open_window(door)
        desk.open("cashier")
        desk.type("Jana")
        desk.press("Enter")
        assert told in desk.text()
        desk.press("Ctrl+U")
        assert ("Not booked" in desk.text(), door.orders.news()) == (False, [])
        desk.close()
