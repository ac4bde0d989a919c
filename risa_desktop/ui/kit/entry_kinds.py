"""The kinds of the ledger's entries, in words. Pass them through `tr`."""

from risa_desktop.wallet.ledger import Kind
from risa_desktop.words import later

ENTRY_KINDS: dict[Kind, str] = {
    "pack": later("Starter pack"),
    "chips_out": later("Chips drawn"),
    "chips_in": later("Chips handed in"),
    "grant": later("Sent to a seat"),
    "sit": later("Sat down"),
    "leave": later("Left the seat"),
    "home": later("Back in the wallet"),
    "stake": later("Stake"),
    "withdrawal": later("Stake taken back"),
    "payout": later("Payout"),
    "house": later("The house's part"),
    "void": later("Round voided"),
    "shortfall": later("Borne by the house"),
    "claim": later("Owed for a changed round"),
    "collection": later("Taken for a changed round"),
    "adjustment": later("Round changed"),
    "correction": later("Balance corrected"),
    "recovery": later("Seat recovered"),
    "recovery_settled": later("Recovered seat settled"),
    "restore": later("Bank restored"),
    "prize": later("Prize"),
    "award": later("Award to everyone"),
    "pack_undone": later("Pack taken back"),
    "chips_undone": later("Chips undone"),
    "correction_undone": later("Correction undone"),
    "pack_borne": later("Borne by the house"),
    "merge": later("Guests merged"),
}
