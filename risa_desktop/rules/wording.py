"""A result in words, the same in every game that pays a multiple of the stake."""

from risa_desktop.words import tr


def stake_result(why: str, stake: int, multiple: int, returned: int) -> str:
    """Such as "red, 25 × 2 = 50", or "red, loses 25" where the multiple is 0."""
    if not multiple:
        return tr("{why}, loses {stake}", why=why, stake=stake)
    return tr(
        "{why}, {stake} × {multiple} = {returned}",
        why=why,
        stake=stake,
        multiple=multiple,
        returned=returned,
    )
