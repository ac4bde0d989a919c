"""The cashier's words for guests, chips and entries of the ledger."""

from collections.abc import Mapping

from risa_desktop.floor.bank.guests.bookings import Booking, BookingKind
from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.bank.guests.merging import Merger
from risa_desktop.floor.bank.guests.wallets import HistoryLine
from risa_desktop.floor.names import guest_title
from risa_desktop.laptop.clerk import BadgeGiven, Served
from risa_desktop.office.requests.desk import Desk
from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.entry_kinds import ENTRY_KINDS
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.parts.chip import pack_chips
from risa_desktop.words import later, number, signed, tr, tr_n

PLAY = ("stake", "withdrawal", "payout")
_BOOKINGS: dict[BookingKind, str] = {
    "check_in": later("Check-in, with a pack of {credits}"),
    "pack": later("Pack of {credits} for a coupon"),
    "pack_again": later("First pack handed over again: {credits}"),
    "chips_out": later("Chips given: {credits}"),
    "chips_in": later("Chips taken in: {credits}"),
    "correction": later("Balance corrected: {change}"),
    "badge": later("New badge"),
    "merge": later("Guests merged"),
    "removal": later("Guest removed"),
}


def title_of(guest: GuestCard) -> str:
    return guest_title(guest.name, guest.nickname, guest.badge)


def other_way(packs_are_chips: bool) -> str:
    return tr("Into the wallet") if packs_are_chips else tr("As chips")


def history_title(line: HistoryLine) -> str:
    if line.kind not in PLAY:
        return tr(ENTRY_KINDS[line.kind])
    return game_title(line.game) if line.game else tr("Round in play")


def no_history(view: Desk | None) -> str:
    if not view:
        return tr("No guest is at the desk.")
    return tr("The bank is away.") if view.offline else tr("Nothing yet.")


def hand_over(credits: int, chips: Mapping[int, int]) -> str:
    counted = " + ".join(f"{count}\u00a0×\u00a0{value}" for value, count in chips.items())
    return tr("Hand over {credits} in chips: {chips}", credits=credits, chips=counted)


def pack_issued(view: Desk, drawn: int, as_chips: bool) -> str:
    credits = view.packs.credits
    if as_chips:
        return hand_over(credits, pack_chips(view.packs, view.chips))
    if drawn == 1:
        return tr("Checked in. First pack: +{credits}", credits=credits)
    return tr(
        "Coupon redeemed. Pack {drawn} of {most}: +{credits}",
        drawn=drawn,
        most=view.packs.per_guest,
        credits=credits,
    )


def booked(served: Served) -> str:
    what, guest = served.booked, served.view.guest
    if isinstance(what, BadgeGiven) and what.unasked:
        return tr(
            "Badge {badge} is now this guest's. Ctrl+Z if it is for somebody else.",
            badge=what.badge,
        )
    if isinstance(what, BadgeGiven):
        return tr("The new badge is {badge}.", badge=what.badge)
    said = pack_issued(served.view, guest.packs, what.as_chips) if what and guest else ""
    spare = tr("A spare scanned now becomes their badge. Enter if they need none.")
    return f"{said}\n{spare}" if served.takes_spare else said


def queued(view: Desk) -> str:
    said = tr("From this desk's copy of the bank.")
    if not view.queued:
        return said
    return f"{said} {tr_n('{n} check-in waits.', '{n} check-ins wait.', view.queued)}"


def booking_title(booking: Booking) -> str:
    amounts = {"credits": number(booking.credits), "change": signed(booking.credits)}
    return " · ".join(
        filter(None, (tr(_BOOKINGS[booking.kind], sense="", **amounts), booking.badge))
    )


def chips_back(left_the_tray: int) -> str:
    """What to do with the real chips of a booking that is undone."""
    if left_the_tray > 0:
        return tr(
            "Take back the {credits} in chips, if you handed them over.", credits=left_the_tray
        )
    if left_the_tray < 0:
        return tr("Give back the chips that you took for it.")
    return ""


def undone(booking: Booking) -> str:
    said = tr("Undone: {booking}.", booking=booking_title(booking))
    return f"{said} {chips_back(booking.chips)}".strip()


def name_that_stays(stays: GuestCard, goes: GuestCard) -> str:
    """What the one who stays lacks comes from the other."""
    names = " · ".join(filter(None, (stays.name or goes.name, stays.nickname or goes.nickname)))
    return tr("The name that stays: “{name}”.", name=names or title_of(stays))


def merger(left: Merger) -> str:
    back = left.back
    said = [
        tr("Together: credits {credits}, packs {packs}.", credits=left.credits, packs=left.packs)
    ]
    if back.from_wallet:
        said.append(tr("A pack drawn twice is taken back: {credits}.", credits=back.from_wallet))
    if back.as_chips:
        said.append(
            tr("Take back {credits} in chips, for a pack drawn twice.", credits=back.as_chips)
        )
    if back.borne:
        said.append(tr("The house bears {credits} of a pack drawn twice.", credits=back.borne))
    return " ".join(said)


def cashier_help(view: Desk | None) -> Help:
    door = [
        tr("One scan of a ticket, a badge or a spare checks a guest in, with their first pack."),
        tr(
            "For a guest who is not on the list, type the name and press Enter. A nickname follows "
            "a comma. Scan a spare badge instead of pressing Enter, and it becomes theirs."
        ),
        tr(
            "A spare that is scanned after a ticket becomes that guest's badge, unless Enter has "
            "cleared the desk. If the guest has a badge already, the desk asks whose the spare is."
        ),
    ]
    mistakes = tr(
        "Ctrl+Z takes this desk's last booking back. Ctrl+O undoes an older one, merges a guest "
        "who is here twice, or removes one who has not played."
    )
    sections = [Section(tr("The door"), door), Section(tr("Mistakes"), [mistakes])]
    if view:
        packs = tr(
            "A pack is {credits} credits, and a guest may draw {packs} in all. Each pack after the "
            "first takes a coupon from the darts. If the coupon has not arrived, type its code.",
            credits=view.packs.credits,
            packs=view.packs.per_guest,
        )
        chips = tr(
            "A seated guest's credits are called home when they draw chips. "
            "An exchange above {most} is asked about twice.",
            most=view.chips.confirm_above,
        )
        sections += [Section(tr("Starter packs"), [packs]), Section(tr("Chips"), [chips])]
    keys = [
        ("Enter", tr("Press the amber button")),
        ("Up Down", tr("Choose a guest in the list")),
        ("F2", tr("Register the typed name, even if others match")),
        ("F3", tr("The pack the other way, as chips or into the wallet; or a paper coupon")),
        ("F4 F5", tr("Give chips, and take them in")),
        ("F6", tr("Replace a lost badge")),
        ("F7", tr("Correct the balance")),
        ("F8", tr("Change the name, or leave the guest off the leaderboard")),
        ("Ctrl+T", tr("Redeem a coupon, by its code if it has one")),
        ("Ctrl+P", tr("While phones are on: the code for the guest's phone, or revoke it")),
        ("Ctrl+Z", tr("Undo the last booking")),
        ("Ctrl+O", tr("Undo, merge or remove")),
        ("PgUp PgDown", tr("Scroll the history")),
        ("Esc", tr("Next guest")),
    ]
    return Help(tr("Cashier"), sections, keys)
