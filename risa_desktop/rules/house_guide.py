"""The settings that belong to no game, explained."""

from risa_desktop.rules.guide import under
from risa_desktop.words import later

HOUSE_SECTIONS = {
    "packs": later("Starter packs"),
    "chips": later("Chips"),
    "seats": later("Seats"),
    "holograms": later("Holograms"),
    "crews": later("Crews"),
}

HOUSE_SETTINGS = (
    *under(
        "packs",
        ("credits", later("Credits in a pack"), later("What one starter pack holds.")),
        (
            "per_guest",
            later("Packs for one guest"),
            later("The first comes with registration. Each later one costs a darts coupon."),
        ),
        (
            "chips",
            later("Chips in a pack"),
            later("How many of each the cashier hands over. Leave all empty for the fewest chips."),
        ),
        (
            "as_chips",
            later("Packs as chips"),
            later("Every pack is handed over as chips, unless the cashier says otherwise."),
        ),
        (
            "paper_coupons",
            later("Paper coupons"),
            later("The cashier honours a darts coupon that no laptop has seen."),
        ),
    ),
    *under(
        "chips",
        (
            "in_use",
            later("Real chips"),
            later("Without them, nobody is asked for a float, and the cashier gives no chips."),
        ),
        (
            "denominations",
            later("Chip values"),
            later("The values of the real chips, rising from 1."),
        ),
        (
            "confirm_above",
            later("Ask twice above"),
            later("A larger exchange of chips has to be confirmed."),
        ),
    ),
    *under(
        "seats",
        (
            "idle_minutes",
            later("Idle minutes"),
            later("An idle seat then sends its credits home. 0 means never."),
        ),
        (
            "ask_badge_ending",
            later("Ask for the badge"),
            later(
                "At a joined table, seating by name needs the last three characters of the badge."
            ),
        ),
    ),
    *under(
        "holograms",
        (
            "allowed",
            later("May take seats"),
            later("On screen, the laptop may play free seats at Tribbles and both pokers."),
        ),
        (
            "credits",
            later("Credits for a hand"),
            later("A hologram starts every hand of poker with these, from the house."),
        ),
        (
            "budget",
            later("Budget of a table"),
            later("Once a table's holograms are this far down, they play no more poker there."),
        ),
    ),
    *under(
        "crews",
        (
            "counted",
            later("Members who count"),
            later("A crew's score is the sum of the credits of this many of its richest members."),
        ),
    ),
)
