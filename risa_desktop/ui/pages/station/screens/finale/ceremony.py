"""The finale's timing on the projector, and the host's two moves."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from risa_desktop.floor.bank.settings import Step
from risa_desktop.office.requests.scenes import GetShow, Scene
from risa_desktop.office.requests.show import CallNext, GoToStep
from risa_desktop.ui.kit.sounds import Sounds
from risa_desktop.ui.pages.station.screens.finale.effects import Beat
from risa_desktop.ui.pages.station.screens.finale.scene import CHEER_MS, suspense_ms
from risa_desktop.ui.parts.motion import Motion, Motions

if TYPE_CHECKING:
    from risa_desktop.floor.station.station import Station

ON_KEYS, BACK_KEYS, ABSENT_KEY = ("Space", "Enter", "Right", "PgDown"), ("Left", "PgUp"), "F4"
_FRESH_MS = 1500


class Ceremony(QObject):
    moved = Signal()

    def __init__(self, sounds: Sounds, parent: QObject) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self._sounds = sounds
        self._awaited = False  # a suspense has begun, and no press has come since
        self._motions = Motions(self)
        self._motions.moved.connect(lambda _: self.moved.emit())

    @property
    def beat(self) -> Beat:
        return Beat(self._motions.progress("suspense"), self._motions.progress("cheer"))

    @property
    def in_suspense(self) -> bool:
        return self._motions.revealing

    def show(self, scene: Scene | None, *, acted: bool) -> None:
        """A scene is `acted` out only if it tells something new: a mended name does not."""
        before, self.scene = self.scene, scene
        if before and scene and _news_of(before) == _news_of(scene):
            return
        self.rest()
        if scene and acted:
            if wait := suspense_ms(scene):
                self._awaited = True
                self._motions.add("suspense", Motion(0, wait, True, None, None), None)
                if scene.step.kind == "prize":
                    self._sounds.play("ball")
            self._cheer()

    def takes_press(self) -> bool:
        """A press cuts the suspense short. One that comes just after its end was meant to."""
        taken = self._awaited and self.beat.cheer * CHEER_MS < _FRESH_MS
        if self.in_suspense:
            self.rest()
            self._cheer()
        self._awaited = False
        return taken

    def rest(self) -> None:
        self._awaited = False
        self._motions.skip()

    def _cheer(self) -> None:
        self._motions.add("cheer", Motion(0, CHEER_MS, False, None, self._sound), "suspense")

    def _sound(self) -> None:
        if (scene := self.scene) is None or not scene.winners:
            return
        if scene.step.kind == "lot" and not (scene.prize and scene.prize.buyer):
            self._sounds.play("chip")
        else:
            self._sounds.play("jackpot" if scene.step == Step("podium", "place", 1) else "fine")


def move_show(station: "Station", seen: Step, *, back: bool = False) -> None:
    """One step from the one that the host has seen, and so none for a second press. It blocks."""
    view = station.ask(GetShow())
    step = view.preceding if back else view.following and view.following.step
    if step and view.now.step == seen and view.stage == "closed":
        station.ask(GoToStep(seen, step))


def pass_prize_on(scene: Scene) -> CallNext | None:
    """None where there is no winner who could be absent."""
    prize = scene.prize if scene.step.kind == "prize" else None
    return CallNext(prize.id, prize.winner) if prize and prize.winner else None


def _news_of(scene: Scene) -> object:
    prize = scene.prize
    return scene.step, prize and (prize.id, prize.winner, prize.buyer, prize.bids)
