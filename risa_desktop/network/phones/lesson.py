"""A game's lesson, drawn as the phone draws the game."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from risa_desktop.floor.lesson_table import lesson_table
from risa_desktop.floor.moments import reveal_of
from risa_desktop.network.phones.games.playing_cards import pictured
from risa_desktop.network.phones.scene import Card, Felt, Frame, LessonScenes, Picture
from risa_desktop.network.phones.scenes import drawn
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.lesson import BEAT_MS, PICTURE_MS, Example
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.round import AnyRound


def lesson_scenes(asking: PhoneSeat) -> LessonScenes:
    game, settings = asking.game, asking.table.round.settings
    lesson = LESSONS[asking.table.game](settings)

    def seat_at(played: AnyRound) -> PhoneSeat:
        table = lesson_table(lesson, played)
        return PhoneSeat(table, table.seats[0], game, asking.house, looking_back=True)

    first = seat_at(lesson.pictures[0].opening)
    pictures = (
        Picture(
            each.line,
            each.about,
            tuple(_frames(seat_at(each.opening), list(map(seat_at, each.beats)))),
            tuple((example.label, tuple(_cards(first, example))) for example in each.examples),
        )
        for each in lesson.pictures
    )
    layout = game.layout(settings) if game.layout else None
    return LessonScenes(first.plate(first.id, ""), tuple(pictures), PICTURE_MS, layout)


def _cards(seat: PhoneSeat, example: Example) -> Iterator[Card]:
    for at, card in enumerate(example.cards):
        shown = seat.game.pictured(seat, card) if seat.game.pictured else pictured([card])[0]
        look = "lit" if at in example.lit else "dimmed" if at in example.dimmed else ""
        yield structs.replace(shown, look=look)


def _frames(before: PhoneSeat, beats: list[PhoneSeat]) -> Iterator[Frame]:
    if not beats:
        yield _frame(0, before)
    at = 0
    for seat in beats:
        steps = reveal_of(seat.table, seat.shown, before.shown) if seat.result else ()
        for count, step in enumerate(steps, 1):
            yield _frame(at, replace(seat, in_suspense=True, before=before, steps=steps[:count]))
            at += step.milliseconds
        yield _frame(at, seat)
        at, before = at + BEAT_MS, seat


def _frame(at: int, seat: PhoneSeat) -> Frame:
    felt = drawn(seat).felt or Felt()
    if felt.hand:  # the lines call its holder by name
        felt.hand_note = " · ".join(filter(None, (seat.name(seat.id), felt.hand_note)))
    return Frame(at, felt)
