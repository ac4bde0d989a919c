"""Roulette on a phone."""

from collections.abc import Iterator
from statistics import fmean

from risa_desktop.network.phones.scene import (
    Box,
    Cell,
    Choice,
    Felt,
    Layout,
    Marker,
    OtherChip,
    Place,
    Scene,
)
from risa_desktop.network.phones.seat import PhoneGame, PhoneSeat
from risa_desktop.network.phones.web import tag_of
from risa_desktop.rules.game import Withdraw
from risa_desktop.rules.roulette.game import (
    SPOTS,
    WHEEL,
    Bet,
    BetView,
    RouletteSettings,
    RouletteView,
    colour_of,
    spot_key,
)
from risa_desktop.rules.roulette.wording import spot_name
from risa_desktop.rules.story import Moment
from risa_desktop.words import number, tr

_RECENT = 8
_BOX, _WIDTH = 6, 42  # a number's and the layout's: rows of seven, six and three boxes all fit
_NEAR_ZERO = (None, None, "0-3", None, "0", "0-2", None, "0-1-2-3", "0-1")
_EVEN_MONEY = ("low", "even", "red", "black", "odd", "high")


def _scene(seat: PhoneSeat) -> Scene:
    view: RouletteView = seat.shown.view
    mine = next((bet for bet in view.bets if bet.player == seat.id), None)
    felt, detail = _felt(seat, view), _bet_text(mine) if mine else ""
    if seat.in_suspense or (view.locked and seat.shown.status != "paid"):
        headline = tr("The ball is rolling") if seat.in_suspense else tr("No more bets")
        return Scene(headline, detail, felt=felt)
    headline = ""
    if view.number is not None and mine:
        felt.landed, detail = str(view.number), _result_text(view.number, mine)
        if not seat.looking_back:
            felt.marker = None  # it would pass for a bet on the next spin
    elif mine:
        headline = tr("Your bet is placed")
    elif seat.offered(Bet):
        headline, detail = tr("Place your bet"), tr("Set the stake, then tap the layout.")
    return Scene(headline, detail, felt=felt, choices=tuple(_choices(seat)))


def _felt(seat: PhoneSeat, view: RouletteView) -> Felt:
    """With the bets, and without the number."""
    mine = next((bet for bet in view.bets if bet.player == seat.id), None)
    outcomes = seat.table.outcomes[: -1 if seat.in_suspense else None][-_RECENT:]
    # Beside a result the next bets are being placed, and old chips would pass for those.
    played = seat.shown if seat.in_suspense or seat.looking_back else seat.table.round
    others = (bet for bet in played.view.bets if bet.player != seat.id)
    return Felt(
        cells=tuple(Cell(each, look=colour_of(int(each))) for each in reversed(outcomes)),
        layout=tag_of(seat.table.round.settings.returns),
        marker=Marker(mine.spot, number(mine.amount)) if mine else None,
        crowd=tuple(OtherChip(bet.spot, played.who[bet.player].place) for bet in others),
        rolling=seat.in_suspense,
    )


def _reveal(seat: PhoneSeat, view: RouletteView, moment: Moment) -> Felt:
    felt = _felt(seat, view)
    felt.landed = "" if view.number is None else str(view.number)
    return felt


def _result_text(n: int, bet: BetView) -> str:
    colour = spot_name(colour_of(n)) if n else tr("green")
    told = {"n": n, "colour": colour, "stake": bet.amount, "spot": spot_name(bet.spot)}
    if not bet.returned:
        return tr("{n}, {colour}. Your {stake} on {spot} loses.", sense="", **told)
    return tr(
        "{n}, {colour}. Your {stake} on {spot} wins: {stake} × {multiple} = {returned}.",
        sense="",
        multiple=bet.multiple,
        returned=bet.returned,
        **told,
    )


def _bet_text(bet: BetView) -> str:
    return tr(
        "{n} on {spot}. A win returns {back}.",
        n=bet.amount,
        spot=spot_name(bet.spot),
        back=bet.amount * bet.multiple,
    )


def _choices(seat: PhoneSeat) -> Iterator[Choice]:
    yield from seat.choice(Withdraw(seat.id), tr("Remove", sense="a bet"))
    last, limits = seat.seat.last_entry, seat.seat.stakes
    for bet in seat.offered(Bet):
        start = seat.usual_stake()
        yield from seat.choice(bet, tr("Bet {n}", n="{n}"), start, spot="")
        if isinstance(last, Bet) and limits:
            # It bets what the dial shows, so an amount that was set is never ignored.
            label = tr("Change to {n}", n="{n}") if seat.staked else tr("Again: {n}", n="{n}")
            look, note = "" if seat.staked else "main", spot_name(last.spot)
            yield from seat.choice(bet, label, start, look=look, spot=last.spot, note=note)


def _layout(settings: RouletteSettings) -> Layout:
    """The table's layout, broken after 18 like a line of text, so that each box fits a thumb."""
    boxes = [Box("0", (0, 0, _BOX, 3), "0", "green", _NEAR_ZERO)]
    for n in range(1, 37):
        boxes.append(Box(str(n), (*_corner(n, n), _BOX, 1), str(n), colour_of(n), _near(n)))
    for at in range(3):
        pays, width = f"{settings.returns.column}×", _WIDTH // 3
        boxes.append(Box(pays, (_WIDTH - _BOX, 5 - at, _BOX, 1), f"column{at + 1}"))
        dozen = f"{12 * at + 1}–{12 * at + 12}"
        boxes.append(Box(dozen, (at * width, 6, width, 1), f"dozen{at + 1}"))
    for at, key in enumerate(_EVEN_MONEY):
        colour = colour_of(min(SPOTS[key].numbers)) if key in ("red", "black") else ""
        boxes.append(Box(spot_name(key), (at * _WIDTH // 6, 7, _WIDTH // 6, 1), key, colour))
    areas = {box.spot: box.area for box in boxes}
    places = {key: _place(key, settings, areas) for key in SPOTS}
    return Layout(_WIDTH, 8, tuple(boxes), places, tuple(map(str, WHEEL)))


def _corner(n: int, beside: int) -> tuple[int, int]:
    """Of a number's box, if the half that holds the number `beside` ran on."""
    street, up = divmod(n - 1, 3)
    return (_BOX * (street + 1), 2 - up) if beside <= 18 else (_BOX * (street - 6), 5 - up)


def _place(
    key: str, settings: RouletteSettings, areas: dict[str, tuple[int, int, int, int]]
) -> Place:
    spot = SPOTS[key]
    numbers, in_rows = sorted(spot.numbers), spot.kind in ("row", "six_line")
    under = (
        [areas[key]] if key in areas else [(*_corner(n, numbers[0]), _BOX, 1) for n in numbers if n]
    )
    x, y = (fmean(area[axis] + area[axis + 2] / 2 for area in under) for axis in (0, 1))
    if in_rows or key == "0-1-2-3":
        y += 1.5
    if len(numbers) > 1 and numbers[0] == 0:
        x = _BOX
    label = f"{numbers[0]}–{numbers[-1]}" if in_rows else key.replace("-", " · ")
    if len(numbers) == 4:  # as they lie
        label = "{1} · {3}\n{0} · {2}".format(*numbers)
    at = min(x, _WIDTH - _BOX / 3), y  # a chip between the halves stays on the felt
    return Place(spot_name(key), label, f"{settings.multiple(key)}×", at, tuple(map(str, numbers)))


def _near(n: int) -> tuple[str | None, ...]:
    """A number with the lines and corners round it. Either outer edge takes whole rows."""
    street, up = divmod(n - 1, 3)

    def spot(higher: int, across: int) -> str | None:
        ups = {up, up + higher} if 0 <= up + higher < 3 else {0, 1, 2}
        numbers = {max(0, 3 * s + u + 1) for s in {street, street + across} for u in ups}
        key = spot_key(range(4) if 0 in numbers and higher else list(numbers))
        return key if key in SPOTS else None

    return tuple(spot(higher, across) for higher in (1, 0, -1) for across in (-1, 0, 1))


PHONE = PhoneGame(_scene, _scene, locks_bets=True, reveal=_reveal, acts_out=True, layout=_layout)
