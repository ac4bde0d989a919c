"""A game's lesson, drawn as the phone draws the game."""

from collections.abc import Iterator
from dataclasses import replace

from risa_desktop.floor.lesson_table import lesson_table
from risa_desktop.floor.moments import reveal_of
from risa_desktop.network.phones.scene import Felt, Frame, LessonScenes, Picture
from risa_desktop.network.phones.scenes import drawn
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.lesson import BEAT_MS, PICTURE_MS
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.round import AnyRound


def lesson_scenes(asking: PhoneSeat) -> LessonScenes:
    game, settings = asking.game, asking.table.round.settings
    lesson = LESSONS[asking.table.game](settings)

    def seat_at(played: AnyRound) -> PhoneSeat:
        table = lesson_table(lesson, played)
        return PhoneSeat(table, table.seats[0], game, asking.house, looking_back=True)

    pictures = (
        Picture(each.line, tuple(_frames(seat_at(each.opening), list(map(seat_at, each.beats)))))
        for each in lesson.pictures
    )
    first = seat_at(lesson.pictures[0].opening)
    layout = game.layout(settings) if game.layout else None
    return LessonScenes(first.plate(first.id, ""), tuple(pictures), PICTURE_MS, layout)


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
