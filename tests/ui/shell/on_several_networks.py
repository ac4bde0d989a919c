"""The window on a laptop with several real interfaces.

`test_own_address.py` runs this in a network namespace of its own.
"""

import subprocess
import sys

import psutil
import pytest

from risa_desktop.floor.bank.hall_phones import SwitchPhones
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.network import own_hosts, web_server
from risa_desktop.ui.shell.alerts import Alerts

HALL, OTHER = "10.0.0.20", "192.168.88.20"


def ip(commands, *where):
    subprocess.run([*where, "ip", "-batch", "-"], input=commands, text=True, check=True)


def add_network(name, address):
    ip(
        f"link add name {name} type veth peer name far-{name}\n"
        f"address add {address}/24 dev {name}\nlink set {name} up\nlink set far-{name} up"
    )


@pytest.fixture
def phone():
    """Another computer on the hall's network. Calling it connects to a port of the laptop."""
    assert not any(it.isup for it in psutil.net_if_stats().values()), "this is no new namespace"
    ip("link set lo up")
    for name, address in (("vboxnet0", "192.168.56.1"), ("ap0", "192.168.137.1"), ("wlan0", HALL)):
        add_network(name, address)
    waiting = ["unshare", "--net", "sh", "-c", "echo; cat"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        there = "nsenter", "--net", "--target", str(other.pid)
        ip(f"link set far-wlan0 netns {other.pid}")
        ip("address add 10.0.0.77/24 dev far-wlan0\nlink set far-wlan0 up", *there)
        script = "import socket, sys; socket.create_connection((sys.argv[1], sys.argv[2]), 5)"
        yield lambda port: subprocess.run(
            [*there, sys.executable, "-c", script, HALL, str(port)], check=True
        )


def test_the_cards_carry_the_halls_address(phone, station, open_window, tmp_path, monkeypatch):
    def on_the_card():
        driver.services.phones.follow()
        return driver.services.phones.home_page.removeprefix("http://").partition(":")[0]

    def said():
        driver.window.findChild(Alerts).check_supplies()
        driver.finish_jobs()
        driver.settle()
        return driver.text()

    station.ask(SwitchPhones(True))
    driver = open_window(station)
    assert on_the_card() == HALL

    add_network("eth0", OTHER)
    ip("route add default via 192.168.88.1")
    assert on_the_card() == OTHER
    add_network("wg0", "10.8.0.5")
    ip("route replace default dev wg0")
    assert on_the_card() in (HALL, OTHER)
    ip("route replace default via 192.168.88.1")

    assert on_the_card() == OTHER
    driver.services.open_page.emit("office/printing/phonecards")
    driver.page.current.save(tmp_path / "cards.pdf")
    driver.wait_until(lambda: "2 pages" in driver.text())
    assert "Print them again" not in said()

    monkeypatch.setattr(web_server, "_UNREACHED_SECONDS", 0)
    remember_hosting(station.preferences, port=0)
    bank = driver.wiring.bank_host
    bank.switch_on()
    assert "No other laptop has reached" in said()
    phone(driver.services.phones.home.address.port)
    driver.wait_until(lambda: on_the_card() == HALL)
    assert bank.addresses()[0].host == HALL
    assert "reached" not in said()
    assert f"lead to {OTHER}:4746, but the bank is now at {HALL}:4746" in said()

    driver.services.open_page.emit("station/phones")
    box = driver.page.current.address.box
    driver.wait_until(box.isVisible)
    assert box.currentText() == f"Automatic: {HALL}"
    box.setFocus()
    while box.currentData() != OTHER:
        driver.press("Down")
    assert on_the_card() == OTHER
    assert "Print them again" not in said()

    driver.close()
    own_hosts.prefer("")  # as a new start would
    driver = open_window(station)
    assert on_the_card() == OTHER
    ip("link set eth0 down")
    assert on_the_card() == HALL
    assert "Print them again" in said()
    driver.services.open_page.emit("office/printing/phonecards")
    driver.page.current.save(tmp_path / "cards.pdf")
    driver.wait_until(lambda: "Print them again" not in driver.text())
