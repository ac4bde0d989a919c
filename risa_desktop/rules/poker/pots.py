"""Main pot, side pots and unmatched bets, from what each player put in."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Pot(Struct, frozen=True):
    amount: int
    contenders: tuple[int, ...]  # seats, in the order in which odd credits are handed out


def build_pots(
    put_in: Sequence[int], live: Sequence[int], bonus: int
) -> tuple[list[Pot], list[int]]:
    """The pots, main pot first, and what goes back to each seat because nobody matched it."""
    matched = min(max(put_in[seat] for seat in live), sorted(put_in)[-2])
    pots = []
    floor = 0
    for level in sorted({min(put_in[seat], matched) for seat in live}):
        amount = bonus + sum([min(paid, level) - floor for paid in put_in if paid > floor])
        if amount:
            pots.append(Pot(amount, tuple([seat for seat in live if put_in[seat] >= level])))
        floor, bonus = level, 0
    return pots, [max(0, paid - matched) for paid in put_in]


def share_out(pot: Pot, standings: Mapping[int, int]) -> dict[int, int]:
    """What each winner takes. A lower standing is a better hand."""
    best = min([standings[seat] for seat in pot.contenders])
    winners = [seat for seat in pot.contenders if standings[seat] == best]
    each, odd = divmod(pot.amount, len(winners))
    return {seat: each + (index < odd) for index, seat in enumerate(winners)}
