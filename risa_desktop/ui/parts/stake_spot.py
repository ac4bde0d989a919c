"""A stake in its circle, and how it is settled against the house."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip_motion import stack_reach, stamp_stack, stamp_tag
from risa_desktop.ui.parts.motion import ease_in_out, ease_out, part
from risa_desktop.ui.parts.paint import between
from risa_desktop.words import signed

SETTLE_MS = 1100


@dataclass(frozen=True)
class StakeSpot:
    centre: QPointF
    player: QPointF  # where the player's chips come from and go to
    house: QPointF
    radius: float  # of a chip

    @property
    def reach(self) -> QRectF:
        """Of a stake that lies or arrives, and of the net that stays."""
        return stack_reach(self.centre, self.radius, True) | stack_reach(self.player, self.radius)

    def settling(self, staked: int, returned: int, since: float, share: float) -> list[QRectF]:
        """What differs between two shares of `paint_settled`."""
        before, now = (self._stacks(staked, returned, each) for each in (since, share))
        if before == now and since:
            return []
        return [
            stack_reach(self.centre, self.radius, True),
            *(
                stack_reach(was, self.radius) | stack_reach(at, self.radius)
                for (was, _), (at, _) in zip(before, now, strict=True)
            ),
        ]

    def paint_stake(self, painter: QPainter, staked: int, arrived: float = 1) -> None:
        at = between(self.player, self.centre, ease_out(arrived))
        stamp_stack(painter, at, self.radius, staked, labelled=arrived == 1)

    def paint_settled(self, painter: QPainter, staked: int, returned: int, share: float) -> None:
        """Winnings come to the stake and both go home, or the house takes it. The net stays."""
        if share == 0:
            self.paint_stake(painter, staked)
            return
        leaving = _leaving(returned, share)
        if leaving > 0.3:
            net = returned - staked
            colour = theme.GOOD if net > 0 else theme.BAD if net < 0 else theme.TEXT
            stamp_tag(painter, self.centre, self.radius * 1.5, signed(net), colour)
        if leaving == 1:
            return
        painter.save()
        painter.setOpacity(1 - part(leaving, 0.8, 1))
        for at, amount in self._stacks(staked, returned, share):
            stamp_stack(painter, at, self.radius, amount)
        painter.restore()

    def _stacks(self, staked: int, returned: int, share: float) -> list[tuple[QPointF, int]]:
        goal = self.player if returned else self.house
        at = between(self.centre, goal, _leaving(returned, share))
        if returned <= staked:
            return [(at, staked)]
        beside = at + QPointF(self.radius * 2.2, 0)
        coming = between(self.house, beside, ease_out(part(share, 0, 0.4)))
        return [(at, staked), (coming, returned - staked)]


def _leaving(returned: int, share: float) -> float:
    return ease_in_out(part(share, 0.55, 1) if returned else part(share, 0, 0.6))
