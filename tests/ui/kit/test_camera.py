"""A printed badge, through Qt's own video path, into the real window."""

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtMultimedia import QMediaCaptureSession, QVideoFrameInput
from PySide6.QtWidgets import QApplication

from risa_desktop.cli import main
from risa_desktop.floor.bank.guests.guests import MakeSpares
from risa_desktop.ui.kit.camera import feed
from risa_desktop.ui.kit.sheet import Sheet
from tests.evenings import register, seat_new_guest
from tests.ui import webcam
from tests.ui.driver import seated

RNG = np.random.default_rng(1)


class Webcams:
    """Stands in for the system's list of cameras. Each is fed through a capture session."""

    def __init__(self, monkeypatch):
        self.names, self.feed, self.opened = [], None, []
        self.input, self._session = QVideoFrameInput(), QMediaCaptureSession()
        self._session.setVideoFrameInput(self.input)
        real = feed.Feed

        def open_one(name, lookout):
            self.opened.append(name)
            self.feed = real(None, lookout)
            self._session.setVideoSink(self.feed.sink)
            return self.feed

        monkeypatch.setattr(feed, "Feed", open_one)
        monkeypatch.setattr(feed, "cameras", lambda: {name: name for name in self.names})
        monkeypatch.setattr(feed, "LOOKS_A_SECOND", 50)

    def show(self, driver, still, until):
        frames = [webcam.video_frame(webcam.noisy(RNG, still)) for _ in range(4)]

        def send():
            if self.input.sendVideoFrame(frames[0]):
                frames.append(frames.pop(0))
            return until()

        driver.wait_until(send)


@pytest.fixture
def webcams(qapp, monkeypatch):
    return Webcams(monkeypatch)


def wait_for(driver, text):
    driver.wait_until(lambda: text in driver.text())


@pytest.mark.parametrize("size", [webcam.VGA, webcam.HD])
def test_a_badge_in_dim_light_seats_its_guest(driver, station, webcams, size):
    jana, bystander = register(station, "Jana"), register(station, "Petr")
    webcams.names = ["Built-in"]
    driver.open("roulette")
    driver.press("Ctrl+K")
    held = webcam.badge(jana.badge, 250), webcam.badge(bystander.badge, 700, aside=0.3)
    flashed = []
    button = driver.window.console.camera_button
    driver.services.camera.read.connect(lambda _: flashed.append(button.small.flashing))
    webcams.show(driver, webcam.scene(RNG, size, *held), lambda: seated(driver))
    assert (seated(driver), flashed) == (["Jana"], [True])
    driver.wait_until(lambda: "read" in driver.services.sounds.effects)


def test_a_video_file_stands_in_for_the_camera(driver, station, tmp_path):
    still = webcam.scene(RNG, webcam.VGA, webcam.badge(register(station, "Jana").badge, 250))
    video = webcam.write_video(tmp_path / "b.mjpeg", [webcam.noisy(RNG, still) for _ in range(9)])
    driver.open("roulette")
    driver.services.camera.give(video)
    driver.services.camera.resume()
    driver.wait_until(lambda: seated(driver) == ["Jana"])


def test_a_file_that_is_no_video_is_named(driver, tmp_path, capsys):
    (tmp_path / "notes.avi").write_text("chips")
    driver.services.camera.give(tmp_path / "notes.avi")
    driver.services.camera.resume()
    wait_for(driver, "notes.avi cannot be played.")
    assert main(["--lang", "en", "--camera", str(tmp_path / "missing.mp4")]) == 1
    assert "no video file" in capsys.readouterr().err


def test_it_is_off_until_turned_on_and_then_stays_on(open_window, station, webcams):
    webcams.names = ["Built-in", "USB"]
    first = open_window(station)
    first.services.camera.resume()
    assert not (first.services.camera.on or first.services.worker.busy())
    first.click(first.window.console.camera_button)
    webcams.show(first, np.zeros((480, 640)), lambda: "Choose another" in first.text())
    first.services.open_page.emit("station/camera")
    first.page.current.names.setFocus()
    first.press("Down")
    first.close()
    second = open_window(station)
    second.wiring.resume()
    second.wait_until(lambda: len(webcams.opened) == 3)
    assert webcams.opened == ["Built-in", "USB", "USB"]


def test_a_sheet_borrows_it_while_it_is_open(driver, webcams):
    webcams.names = ["Built-in"]
    sheet = Sheet(driver.page, "Pairing")
    sheet.open()
    driver.services.camera.lend(sheet)
    driver.wait_until(lambda: webcams.opened)
    driver.press("Esc")
    assert not driver.services.camera.on


def test_each_trouble_is_said_and_play_goes_on(driver, station, webcams, monkeypatch):
    seat_new_guest(station, "roulette", "Jana")
    tab, camera = driver.open("roulette"), driver.services.camera
    driver.press("Ctrl+K")
    wait_for(driver, "No camera was found")

    monkeypatch.setattr(feed, "SILENT_AFTER_S", 0.05)
    webcams.names = ["USB"]
    camera.resume()
    wait_for(driver, "Close the program that uses it")

    monkeypatch.setattr(feed, "SILENT_AFTER_S", 20)
    camera.resume()
    webcams.show(driver, np.zeros((480, 640)), lambda: camera.trouble is None)
    webcams.names = []
    monkeypatch.setattr(feed, "SILENT_AFTER_S", 0.05)
    wait_for(driver, "unplugged")

    monkeypatch.setattr(QApplication, "checkPermission", lambda *_: Qt.PermissionStatus.Denied)
    camera.resume()
    wait_for(driver, "does not allow the camera")
    driver.press("5", "R")
    assert tab.round.books[tab.seat.id].staked == 5


def test_it_starts_by_itself_once_a_refused_permission_is_given(driver, webcams, monkeypatch):
    status = [Qt.PermissionStatus.Undetermined]

    def refuse(app, permission, context, decided):
        status.append(Qt.PermissionStatus.Denied)
        QTimer.singleShot(0, context, decided)

    monkeypatch.setattr(QApplication, "checkPermission", lambda *_: status[-1])
    monkeypatch.setattr(QApplication, "requestPermission", refuse)
    webcams.names = ["Built-in"]
    driver.press("Ctrl+K")
    wait_for(driver, "does not allow the camera")
    status.append(Qt.PermissionStatus.Granted)
    driver.wait_until(lambda: webcams.opened)


def test_the_cameras_page_only_shows_what_is_read(driver, station, webcams):
    (spare,), webcams.names = station.ask(MakeSpares(1)), ["Built-in"]
    driver.services.open_page.emit("station/camera")
    driver.click("Turn the camera on")
    still = webcam.scene(RNG, webcam.VGA, webcam.badge(spare, 250))
    webcams.show(driver, still, lambda: f"Read: {spare}" in driver.text())
