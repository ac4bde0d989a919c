"""What Enter does next at the desk, and the sentence that says so."""

from typing import NamedTuple

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.laptop.typed_line import looks_like_code
from risa_desktop.office.requests.desk import Desk
from risa_desktop.words import tr


class Step(NamedTuple):
    label: str
    sentence: str
    issues_pack: bool = False


def has_chips(view: Desk) -> bool:
    return view.chips.in_use or view.packs.as_chips


def is_handing_in(view: Desk) -> bool:
    """Whether the desk's work is now to take the guests' last chips."""
    with_chips = view.packs.as_chips or view.turnout.with_chips > 0
    return (
        with_chips and not view.offline and not play_goes_on(view.stage) and view.stage != "closed"
    )


def may_show_paper(view: Desk, guest: GuestCard) -> bool:
    """Also with all packs drawn, so that the cashier is told why not."""
    return (
        view.packs.paper_coupons
        and guest.packs > 0
        and not view.offline
        and play_goes_on(view.stage)
    )


def step_for_line(view: Desk | None, line: str, found: bool) -> Step:
    if found:
        return Step(tr("Open the guest"), tr("Enter opens this guest. ↑ and ↓ choose another."))
    if looks_like_code(line):
        return Step(tr("Look up the code"), tr("Type the whole code, and press Enter."))
    if view and view.offline and line.strip():
        return Step(tr("Register"), tr("A new guest: scan a spare badge. The bank is away."))
    if view and view.offline:
        return Step(
            tr("Register"), tr("The bank is away. Scan a ticket or type a name: check-ins go on.")
        )
    if view and is_handing_in(view) and not line.strip():
        return Step(tr("Register"), tr("Scan a badge, type the guest's chips, and press Enter."))
    if not line.strip():
        return Step(tr("Register"), tr("Scan a ticket or a badge, or type a name."))
    if view and not play_goes_on(view.stage):
        return Step(tr("Look for the name"), tr("Nobody has this name. Enter shows close ones."))
    sentence = tr("A new guest: press Enter, or scan a spare badge. A nickname follows a comma.")
    return Step(tr("Register"), sentence, issues_pack=True)


def step_for_guest(view: Desk, guest: GuestCard) -> Step:
    packs_left = guest.packs < view.packs.per_guest
    if view.stage == "closed":
        sentence = tr("The evening is closed.")
    elif not guest.packs and not play_goes_on(view.stage):
        sentence = tr(
            "This guest never checked in, and play is over. They get no pack and no place."
        )
    elif not guest.packs:
        return Step(tr("Check in"), tr("On the list. Checking in issues the first pack."), True)
    elif view.offline:
        sentence = tr("Checked in earlier. Chips and coupons wait until the bank is back.")
    elif guest.holds_coupon and packs_left and play_goes_on(view.stage):
        sentence = tr("The coupon from the darts is good for another pack.")
        return Step(tr("Redeem coupon"), sentence, True)
    elif not play_goes_on(view.stage):
        sentence = tr("The evening is closing. Chips are only taken in now.")
    elif view.packs.paper_coupons and packs_left:
        sentence = tr("Checked in earlier. F3 honours a paper coupon with another pack.")
    elif view.packs.paper_coupons:
        sentence = tr("The guest has drawn all their starter packs.")
    elif not (guest.name or guest.nickname):
        sentence = tr("Checked in earlier. F8 adds the name.")
    elif guest.chips_held or (guest.credits and has_chips(view)):
        sentence = tr("Checked in earlier. Exchange chips, or go on to the next guest.")
    elif guest.credits:
        sentence = tr("Checked in earlier. The guest can go and play.")
    elif packs_left:
        sentence = tr("No credits left. Another pack can be won at the darts.")
    else:
        sentence = tr("The guest has drawn all their starter packs.")
    return Step(tr("Next guest"), sentence)
