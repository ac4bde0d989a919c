"""A table is first painted as a sketch, and a job draws the rest."""

import sys
import threading
from contextlib import closing
from itertools import islice
from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QImage

from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.parts import cloth, sketch
from tests.benchmarks.play import steps
from tests.evenings import seat_new_guest
from tests.fair import open_fair
from tests.ui.driver import Driver

SIZE = (1000, 560)


@pytest.fixture
def go_on(monkeypatch):
    """The jobs wait until it is set."""
    gate, finish = threading.Event(), sketch._finish
    monkeypatch.setattr(sketch, "_finish", lambda *work: gate.wait(20) and finish(*work))
    return gate


@pytest.fixture
def driver(qapp, station, go_on):
    open_fair(station)
    station.preferences.set("page", "cashier")
    with closing(Driver(station, SIZE, sketches=True)) as driver:
        yield driver
        go_on.set()


@pytest.fixture
def views_drawn(monkeypatch):
    """The thread on which each whole table is drawn."""
    threads, nap = [], cloth._nap
    monkeypatch.setattr(cloth, "_nap", lambda: threads.append(threading.current_thread()) or nap())
    return threads


def pixels(widget):
    """Reduced, since a job's picture may lie half a pixel aside."""
    image = widget.grab().toImage().smoothScaled(200, 120)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


@pytest.mark.parametrize("game", GAMES)
def test_a_job_draws_what_the_sketch_left_out(driver, station, go_on, views_drawn, game):
    for step in islice(steps(station, game, Random(1), GAMES[game].modes[-1]), 14):
        step()
    felt = driver.open(game).felt
    sketched = pixels(felt)
    assert not felt.first_paint.whole
    go_on.set()
    driver.wait_until(lambda: felt.first_paint.whole)
    finished = pixels(felt)
    assert views_drawn
    assert threading.main_thread() not in views_drawn

    plain = type(felt)()
    plain.interactive, plain.selected = True, felt.selected
    plain.resize(felt.size())
    plain.show_table(felt.table)
    for child in felt.children():
        getattr(child, "hide", bool)()
    assert abs(pixels(felt) - pixels(plain)).mean() < 1
    assert 1 < abs(sketched - finished).mean() < 16


def test_the_podium_is_sketched_too(driver, go_on, views_drawn):
    cloth._table.cache_clear()
    podium = driver.open("standings").podium
    sketched = pixels(podium)
    go_on.set()
    driver.wait_until(lambda: abs(pixels(podium) - sketched).mean() > 1)
    assert len(views_drawn) == 1
    assert threading.main_thread() not in views_drawn


def test_play_does_not_wait_for_the_job(driver, station):
    seat_new_guest(station, "rings", "Jana", 500)
    felt = driver.open("rings").felt
    before = pixels(felt)
    driver.press("Enter")
    assert station.table.view("rings").round.books
    assert not felt.first_paint.whole
    assert (pixels(felt) != before).any()


def test_a_table_that_grows_meanwhile_is_drawn_by_a_job_again(driver, go_on, views_drawn):
    felt = driver.open("rings").felt
    driver.window.resize(SIZE[0] + 9, SIZE[1] + 9)
    driver.settle()
    go_on.set()
    driver.wait_until(lambda: felt.first_paint.whole)
    assert len(views_drawn) == 2
    assert threading.main_thread() not in views_drawn


def test_a_job_that_fails_leaves_the_drawing_to_the_window(driver, monkeypatch, views_drawn):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    monkeypatch.setattr(sketch, "_finish", lambda *_: 1 / 0)
    felt = driver.open("rings").felt
    driver.wait_until(lambda: felt.first_paint.whole)
    assert (reported, views_drawn) == ([ZeroDivisionError], [threading.main_thread()])
