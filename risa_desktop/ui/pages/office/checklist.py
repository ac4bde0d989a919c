"""The lines of "Ready for tonight", for the screen and for paper."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from risa_desktop.floor.bank.recovery.shipping import GetCopies
from risa_desktop.floor.names import station_title
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.preferences import EXPECTED_GUESTS, PURPOSE
from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.office.requests.readiness import GetReadiness, Readiness, StationReadiness
from risa_desktop.rules.house import HouseRules
from risa_desktop.ui.parts import brand
from risa_desktop.ui.parts.chip import pack_chips
from risa_desktop.words import tr, tr_n

OCCASION, PACK = "occasion", "pack"
"""The places of the lines that open a sheet, and no page."""

_MOST_NAMED = 3


class Check(NamedTuple):
    title: str
    done: bool
    detail: str
    place: str  # for `Services.open_page`


class Survey(NamedTuple):
    readiness: Readiness
    occasion: Occasion
    second_copy: bool
    wants_tables: bool
    rules: HouseRules
    laptops_play: bool
    expected: int  # guests: as many as the organiser said, or more if the list has more


def survey(station: Station) -> Survey:
    """It waits for the bank."""
    rules, readiness = station.rules, station.ask(GetReadiness())
    return Survey(
        readiness,
        station.occasion,
        second_copy=station.ask(GetCopies()).second_copy,
        wants_tables=PURPOSE.read(station.preferences) == "cashier" and rules.means != "chips",
        rules=rules,
        expected=max(readiness.guests, EXPECTED_GUESTS.read(station.preferences)),
        laptops_play=laptops_play(station),
    )


def checks_of(found: Survey) -> list[Check]:
    ready, means = found.readiness, found.rules.means
    return [
        _name(ready, found.occasion),
        _rules(ready),
        _guests(ready),
        _badges(ready),
        *([_pack(found.rules, found.expected)] if means == "chips" else []),
        _pin(ready),
        _copy(found.second_copy),
        *(_stations(ready.stations, found.wants_tables) if found.laptops_play else []),
        *([_floats(ready.stations)] if means != "badges" else []),
    ]


def _name(ready: Readiness, occasion: Occasion) -> Check:
    todo = tr("Give it a name, a date and a logo, before you print.")
    detail = brand.dated_name(occasion) if ready.named else todo
    return Check(tr("The event"), ready.named, detail, OCCASION)


def _rules(ready: Readiness) -> Check:
    todo = tr_n(
        "{n} value is only assumed. Confirm or change it.",
        "{n} values are only assumed. Confirm or change them.",
        ready.assumed,
    )
    detail = todo if ready.assumed else tr("Every value is confirmed.")
    return Check(tr("House rules"), not ready.assumed, detail, "office/rules")


def _guests(ready: Readiness) -> Check:
    done = tr_n("{n} guest is on the list.", "{n} guests are on the list.", ready.guests)
    detail = done if ready.guests else tr("Import the list, or register guests at the door.")
    return Check(tr("Guests"), bool(ready.guests), detail, "office/guest_list")


def _badges(ready: Readiness) -> Check:
    if not ready.guests:
        detail = tr("Print them once the guests are on the list.")
    elif ready.unprinted:
        detail = tr_n(
            "{n} guest has neither a ticket nor a printed badge.",
            "{n} guests have neither a ticket nor a printed badge.",
            ready.unprinted,
        )
    else:
        detail = tr("Everyone still to come has a printed badge or a ticket.")
    done = bool(ready.guests) and not ready.unprinted
    return Check(tr("Badges"), done, detail, "office/printing/badges")


def _pack(rules: HouseRules, guests: int) -> Check:
    if rules.packs.chips and guests:
        needed = ", ".join(
            tr("{n} chips of {value}", n=count * guests, value=value)
            for value, count in pack_chips(rules.packs, rules.chips).items()
        )
        detail = tr("Bring at least {chips}.", chips=needed)
    else:
        detail = tr("Choose which chips make a pack, and see how many to bring.")
    return Check(tr("Packs", sense="checklist"), bool(rules.packs.chips and guests), detail, PACK)


def _pin(ready: Readiness) -> Check:
    todo = tr("Without one, anyone can change rules and balances.")
    detail = tr("A PIN is set.") if ready.has_pin else todo
    return Check(tr("Organiser's PIN"), ready.has_pin, detail, "station/laptop")


def _copy(second_copy: bool) -> Check:
    todo = tr("Choose a USB stick as the folder for backups.")
    detail = tr("The evening would outlive this laptop.") if second_copy else todo
    return Check(tr("Second copy"), second_copy, detail, "station/network/backups")


def _stations(stations: Sequence[StationReadiness], wants_tables: bool) -> list[Check]:
    joined = [one for one in stations if one.role != "own"]
    checks = []
    if joined or wants_tables:
        silent = _names(one for one in joined if not one.in_reach)
        if not joined:
            detail = tr("No laptop has joined yet. Add each with a code.")
        elif silent:
            detail = tr("Out of reach: {names}", names=silent)
        else:
            detail = tr_n("{n} laptop is online.", "{n} laptops are online.", len(joined))
        online = bool(joined) and not silent
        checks.append(Check(tr("Tables"), online, detail, "station/network/stations"))
    unsigned = _names(one for one in stations if not (one.croupier or one.self_service))
    todo = tr("Sign on under F12, This laptop: {names}", names=unsigned)
    detail = todo if unsigned else tr("Everyone has signed on.")
    return [*checks, Check(tr("Croupiers"), not unsigned, detail, "station/laptop")]


def _floats(stations: Sequence[StationReadiness]) -> Check:
    missing = _names(one for one in stations if not (one.has_float or one.self_service))
    todo = tr("Enter the float under F12, Chips: {names}", names=missing)
    detail = todo if missing else tr("Every laptop knows its float.")
    return Check(tr("Chips"), not missing, detail, "station/chips")


def _names(stations: Iterable[StationReadiness]) -> str:
    names = [station_title(one.name) for one in stations]
    more = f" + {len(names) - _MOST_NAMED}" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
