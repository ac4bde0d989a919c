"""A refusal as a phone words it: to the guest who holds it, and with a next step.

The rules, the table and the bank speak to the croupier. None of their sentences reaches a phone
unless it is listed here, so a new refusal is at worst vague.
"""

from contextlib import suppress

from risa_desktop.phrase import Phrase
from risa_desktop.words import later, tr

_LOOK_AGAIN = later("The table has just changed. Look again.")
_SCAN_AGAIN = later("That took too long. Scan the table's code again.")
_CLOSING = later("Play is over for tonight. Thank you for playing!")
_AT_MOST = later("You can add {most} at most. Choose a smaller amount.")
_NO_WAY_IN = later("Your badge cannot be used here. Ask the cashier.")
_NEXT_ROUND = later("A round is under way. You can join the next one.")
_BARRED = later("The cashier has ended the badge of this seat. Ask the staff to seat you again.")

_SENTENCES = {
    # Staking and playing.
    "stale": _LOOK_AGAIN,
    "not_now": _LOOK_AGAIN,
    "out_of_turn": later("It is not your turn yet. Wait a moment."),
    "bets_locked": later("The bets are closed. You can bet on the next spin."),
    "cards_dealt": _NEXT_ROUND,
    "hand_under_way": _NEXT_ROUND,
    "game_under_way": _NEXT_ROUND,
    "someone_throwing": later("Somebody else is throwing. You can play after that."),
    "correction_open": later("A result is being corrected. Wait a moment."),
    "sitting_out": later("You sit out. Tap I am back to play again."),
    "stake_too_low": later("The least stake is {least}. Choose a larger amount."),
    "stake_too_high": later("The largest stake is {most}. Choose a smaller amount."),
    "not_enough_credits": later("You have only {credits}. Choose a smaller amount."),
    "cannot_afford": later("The least stake here is {least}, and you have {credits}."),
    "no_credits": later("You have no credits at this table."),
    "raise_out_of_range": later("Bet or raise by 1 to {most}."),
    "raise_over_stack": _AT_MOST,
    "card_complete": later("You have completed your dice card. Well done! Try another game."),
    "wins_capped": later("You have won here as often as tonight allows. Try another game."),
    "plays_capped": later("You have had all your turns at “{name}”. Try another game."),
    "needs_badge": later("This game needs your badge. Show it at the table."),
    "seat_barred": _BARRED,
    "chip_seat_barred": _BARRED,
    "play_over": _CLOSING,
    "evening_closed": _CLOSING,
    # Darts.
    "not_broke": later(
        "The darts are for those with no credits, and you still have {credits}. Try another game."
    ),
    "holds_coupon": later("You hold a coupon. The cashier gives you a starter pack for it."),
    "all_packs_drawn": later("You have drawn all your starter packs. Thank you for playing!"),
    # Sitting down and leaving.
    "table_full": later("This table is full. Try another, or wait for a free seat."),
    "in_round": later("You are in a round. Try again when it is over."),
    "not_seated": later("You have left this table. Scan its code to sit down again."),
    "not_checked_in": later("Check in at the cashier for your starter pack."),
    "seated_in_round": later("You are in a round at {station}. Finish it, then scan again."),
    "seated_elsewhere": later("Your credits are still at {station}. Scan again in a moment."),
    "seated_out_of_reach": later(
        "Your credits ({credits}) are at {station}, which cannot be reached just now. "
        "Go back there, or ask the cashier."
    ),
    "sitting_over": _SCAN_AGAIN,
    "ticket_spent": _SCAN_AGAIN,
    "catching_up": later("The bank is not ready yet. Try again in a minute."),
    "no_such_badge": _NO_WAY_IN,
    "badge_retired": _NO_WAY_IN,
    **dict.fromkeys(
        ("bank_away", "no_answer", "nobody_there"),
        later("This table cannot reach the bank just now. Your credits are safe. Try again soon."),
    ),
    # Joining.
    "badge_spare": later("This is a spare badge. Take it to the cashier, who makes it yours."),
    "no_such_phone_code": later(
        "That code opens no wallet. Check it, or ask the cashier for a new one."
    ),
    "no_such_table_code": later("That is not the code of a table of tonight's. Ask the staff."),
}
# Only a phone gets these, so they are written for its guest where they are refused.
_AS_WRITTEN = frozenset(
    {"ask_croupier", "badge_is_no_pass", "code_spent", "phones_off", "too_many_guesses"}
)


def for_guest(refusal: Phrase) -> str:
    if refusal.code in _AS_WRITTEN:
        return refusal.text()
    with suppress(KeyError):  # it is not listed, or lacks a value that its sentence needs
        return Phrase(refusal.code, _SENTENCES[refusal.code], refusal.values).text()
    return tr("That did not work, and nothing was changed. Ask the staff.")
