"""What each stage of closing the evening still allows."""

from risa_desktop.floor.messages import Stage
from risa_desktop.refusal import Refused


def play_goes_on(stage: Stage) -> bool:
    return stage in ("open", "last_round")


def check_may_draw_chips(stage: Stage) -> None:
    if not play_goes_on(stage):
        raise Refused("no_more_chips", "The evening is closing. Chips are only taken in now.")


def check_packs_are_given(stage: Stage) -> None:
    check_not_closed(stage)
    if not play_goes_on(stage):
        raise Refused("no_more_packs", "Play is over, so nobody gets a pack any more.")


def check_not_closed(stage: Stage) -> None:
    if stage == "closed":
        raise Refused("evening_closed", "The evening is closed.")
