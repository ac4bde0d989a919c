"""With real cards the felt is a score sheet: a row for each player."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.rules.tribbles.settings import PLAYERS, TribblesSettings
from risa_desktop.rules.tribbles.view import PlaceView
from risa_desktop.rules.tribbles.wording import place_note, round_title
from risa_desktop.ui.games.tribbles.choice import Count, Spot
from risa_desktop.ui.games.tribbles.places import paint_score
from risa_desktop.ui.games.tribbles.scene import STRIP, Scene, paint_key, paint_plate, write
from risa_desktop.ui.games.tribbles.signs import POWER_COLOURS, paint_sign
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_amount, paint_stack
from risa_desktop.ui.parts.paint import LEFT, around, rounded
from risa_desktop.ui.parts.seat import draw_seat_plate
from risa_desktop.words import language, number, tr

ROWS = tuple(QRectF(34, 74 + at * 81, 972, 76) for at in range(PLAYERS))
_HEAD = QRectF(34, 34, 972, 36)
_POISON, _WON, _ROUNDS, _TOTAL = 226, 534, 606, 880  # where the columns start


def sheet_spots(scene: Scene, count: Count | None) -> dict[Spot, QRectF]:
    spots = {}
    for sitter, row in zip(scene.sitters, ROWS, strict=True):
        if sitter is None:
            continue
        spots[Spot("place", sitter.player)] = row
        for at in range(len(scene.view.scores)):
            spots[Spot("round", sitter.player, at)] = _round_cell(row, at, scene.settings)
        if sitter.place and _takes_entries(scene, sitter.place, count):
            spots[Spot("won", sitter.player)] = _cell(row, _WON, 66)
            for at, value in enumerate(scene.settings.values):
                cell = spots[Spot("poison", sitter.player, at)] = _cell(row, _POISON + at * 61, 57)
                if value in _poisonings(sitter.place, count):
                    spots[Spot("unpoison", sitter.player, at)] = _tally_badge(cell)
    for at in range(len(scene.settings.values) if count else 0):
        tile = _counter(at)
        spots[Spot("more", at=at)] = tile
        spots[Spot("fewer", at=at)] = _fewer(tile)
    return spots


def paint_sheet(painter: QPainter, scene: Scene, count: Count | None) -> None:
    for spot, cell in sheet_spots(scene, count).items():
        if spot.kind == "poison":
            scene.paint_litter(painter, cell.adjusted(0, 0, 0, -18), spot.at, 10)
    area = _HEAD.united(ROWS[-1]).adjusted(-3, 0, 3, 3)
    version = scene.view, scene.sitters, scene.settings, scene.picked, count, language()
    scene.draw_cached(painter, "sheet", area, lambda inner: _draw(inner, scene, count), version)


def _draw(painter: QPainter, scene: Scene, count: Count | None) -> None:
    view, settings = scene.view, scene.settings
    write(painter, _cell(_HEAD, 44, 176), round_title(view, settings), 24, align=LEFT)
    changing = count.round if count else None
    entries = {"staking": tr("Stake"), "over": None if count else tr("Result")}.get(view.stage)
    heading = _cell(_HEAD, _POISON + 24, 280)
    write(painter, heading, entries or tr("Poisoned a card of"), 18, align=LEFT)
    write(painter, _cell(_HEAD, _TOTAL, 118), tr("Total", sense="score"), 18)
    for at in range(settings.rounds):
        now = view.stage == "scoring" and at == len(view.scores)
        if changing is not None:
            now = at == changing
            if now:
                column = _round_cell(ROWS[0], at, settings) | _round_cell(ROWS[-1], at, settings)
                paint_plate(painter, column, theme.AMBER)
        colour = theme.AMBER if now else theme.FELT_INK
        write(painter, _round_cell(_HEAD, at, settings), tr("Round {n}", n=at + 1), 16, colour)
    for sitter, row in zip(scene.sitters, ROWS, strict=True):
        picked = sitter is not None and sitter.player == scene.picked and view.stage != "over"
        paint_plate(painter, row, theme.AMBER if picked else None, 0)
        plate = _cell(row, 42, 178).adjusted(0, 8, 0, -8)
        if sitter is None:
            write(painter, plate, tr("Free seat"), 22)
            continue
        place = sitter.place
        note, gone = place_note(view, place), place is not None and place.left
        draw_seat_plate(painter, plate, sitter.who, None, note=note, active=picked, dimmed=gone)
        if place and view.stage == "staking":
            paint_stack(painter, _cell(row, _POISON, 90).center(), 20, place.stake, labelled=False)
        elif place:
            paint_score(painter, _cell(row, _TOTAL, 118), place, settings)
            _paint_rounds(painter, scene, row, place)
            if _takes_entries(scene, place, count):
                _paint_entries(painter, scene, row, place, count)
            elif view.stage == "over":
                _paint_outcome(painter, row, place)


def paint_count(painter: QPainter, scene: Scene, count: Count) -> None:
    for at, value in enumerate(scene.settings.values):
        tile, cards = _counter(at), count.values.count(value)
        scene.paint_litter(painter, tile, at, 14)
        paint_amount(painter, QPointF(tile.center().x(), tile.bottom() - 22), 26, number(value))
        paint_key(painter, tile.topLeft() + QPointF(18, 18), str(at + 1))
        paint_plate(painter, _fewer(tile), theme.LINE, 0.7)
        minus = around(_fewer(tile).center(), 20, 4)
        painter.fillRect(minus, theme.TEXT if cards else theme.LINE)
        figure = QRectF(tile.left() + 54, tile.bottom() + 4, tile.width() - 54, 44)
        write(painter, figure, f"{cards}×", 36, theme.AMBER if cards else theme.FELT_INK)
    summary = QRectF(STRIP.right() - 236, STRIP.top() + 14, 224, 34)
    write(painter, summary, scene.short_name(count.winner), 24)
    write(painter, summary.translated(0, 52), number(sum(count.values)), 60, theme.AMBER)
    write(painter, summary.translated(0, 104), tr("Cards played: {n}", n=len(count.values)), 20)


def _paint_entries(
    painter: QPainter, scene: Scene, row: QRectF, place: PlaceView, count: Count | None
) -> None:
    for at, value in enumerate(scene.settings.values):
        cell = _cell(row, _POISON + at * 61, 57)
        label = cell.adjusted(0, 40, 0, 0)
        painter.fillPath(rounded(label, 8), POWER_COLOURS["poison"])
        write(painter, label.adjusted(3, 0, -3, 0), number(value), 18, theme.INK)
        if times := _poisonings(place, count).count(value):
            text = f"{times}× −" if scene.interactive else f"{times}×"
            paint_amount(painter, _tally_badge(cell).center(), 17, text, theme.LILAC)
        if scene.interactive and place.player == scene.picked and not count:
            paint_key(painter, cell.topLeft() + QPointF(9, 6), str(at + 1))
    if scene.interactive:
        won, cell = count is not None and count.winner == place.player, _cell(row, _WON, 66)
        paint_plate(painter, cell.adjusted(1, 1, -1, -1), theme.PEACH, 0.7)
        if won:
            painter.fillPath(rounded(cell, 14), theme.AMBER)
        ink = theme.INK if won else theme.PEACH
        write(painter, cell.adjusted(4, 4, -4, -30), "★" if won else "☆", 24, ink)
        write(painter, cell.adjusted(4, 32, -4, -4), tr("Winner"), 18, ink)


def _paint_rounds(painter: QPainter, scene: Scene, row: QRectF, place: PlaceView) -> None:
    view = scene.view
    for at, points in enumerate(place.round_scores):
        cell, won = _round_cell(row, at, scene.settings), view.scores[at].winner == place.player
        write(painter, cell, number(points), 24, theme.AMBER if won else theme.TEXT)
        if won:
            write(painter, cell.adjusted(0, -2, 0, -44), "★", 15, theme.AMBER)
    if place.poisoned:
        cell = _round_cell(row, len(view.scores), scene.settings)
        write(painter, cell, number(place.poisoned), 24, theme.LILAC.lighter(115))
        paint_sign(painter, QPointF(cell.center().x(), cell.top() + 6), 11, "poison", theme.LILAC)


def _paint_outcome(painter: QPainter, row: QRectF, place: PlaceView) -> None:
    if place.rank:
        write(painter, _cell(row, _POISON + 8, 96), tr("Place {rank}", rank=place.rank), 26)
    text = (
        f"{number(place.stake)} × {place.multiple} = {number(place.stake * place.multiple)}"
        if place.multiple
        else tr("Not paid")
    )
    colour = theme.GOOD if place.multiple else theme.FELT_INK
    write(painter, _cell(row, _POISON + 112, 250), text, 30, colour)


def _takes_entries(scene: Scene, place: PlaceView, count: Count | None) -> bool:
    changing = count is not None and count.round is not None
    return changing or (scene.view.stage == "scoring" and not place.left)


def _poisonings(place: PlaceView, count: Count | None) -> tuple[int, ...]:
    if count is None or count.round is None:
        return place.poisonings
    return tuple(each.value for each in count.poisonings if each.player == place.player)


def _tally_badge(cell: QRectF) -> QRectF:
    """It says how many were poisoned, and a press on it takes one away."""
    return QRectF(cell.right() - 36, cell.top() - 7, 40, 28)


def _cell(row: QRectF, left: float, width: float) -> QRectF:
    return QRectF(left, row.top() + 7, width, row.height() - 14)


def _round_cell(row: QRectF, at: int, settings: TribblesSettings) -> QRectF:
    width = (_TOTAL - _ROUNDS - 4) / settings.rounds
    return _cell(row, _ROUNDS + at * width + 2, width - 4)


def _counter(at: int) -> QRectF:
    return QRectF(STRIP.left() + 12 + at * 144, STRIP.top() + 8, 132, 104)


def _fewer(tile: QRectF) -> QRectF:
    return around(tile.bottomLeft() + QPointF(27, 26), 54, 44)
