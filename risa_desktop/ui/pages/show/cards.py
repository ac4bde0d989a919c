"""The host's cards: what to read out at a step, with full names."""

from collections.abc import Iterator, Mapping

from PySide6.QtGui import QColor

from risa_desktop.floor.bank.settings import Prize, Step
from risa_desktop.floor.names import mystery_guest
from risa_desktop.floor.shown_names import both_names, spoken
from risa_desktop.office.requests.scenes import Scene, Winner
from risa_desktop.office.show_wording import (
    crew_place_title,
    goes_to,
    honour_meaning,
    honour_title,
    honour_value,
    part_title,
    place_title,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, scrolling
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr, tr_n


class HostCard(Panel):
    def __init__(self, title: str, colour: QColor, size: int) -> None:
        super().__init__(title, colour)
        self._title = Label("", colour=colour, wrap=True)
        self._title.setFont(theme.display_font(px(size * 1.2)))
        self._about = Label("", colour=theme.PEACH, wrap=True)
        self._about.setFont(theme.body_font(px(size * 0.8)))
        self._names = Label("", wrap=True)
        self._names.setFont(theme.body_font(px(size), bold=True))
        self.add(scrolling(column(self._title, self._about, self._names, None, gap=4)))

    def say(self, title: str, about: str = "", names: str = "") -> None:
        for label, text in ((self._title, title), (self._about, about), (self._names, names)):
            label.setText(text)
            label.setVisible(bool(text))

    def show_scene(self, scene: Scene, prizes: Mapping[int, Prize]) -> None:
        step = scene.step
        winners = [it for it in scene.winners if step.kind != "place" or it.place == step.number]
        names = list(map(winner_name, winners))
        if winners and (more := scene.sharing.get(winners[0].place, 0) - len(winners)) > 0:
            names.append(tr("and {n} more", n=more))
        about = " · ".join(filter(None, _facts(scene, winners)))
        self.say(step_title(step, prizes), about, "\n".join(names))


def step_title(step: Step, prizes: Mapping[int, Prize]) -> str:
    if step.kind == "honour":
        return honour_title(step.honour)
    if step.kind == "place":
        return (crew_place_title if step.part == "crews" else place_title)(step.number)
    if step.kind == "opening" or step.number not in prizes:
        return part_title(step.part)
    name = prizes[step.number].name
    if step.kind == "prize":
        own = prizes[step.number]
        alike = [it.id for it in prizes.values() if (it.name, it.goes_to) == (name, own.goes_to)]
        name += f" ({alike.index(own.id) + 1}/{len(alike)})" * (len(alike) > 1)
        drawn = step.part == "raffle"
        return tr("Draw: {prize}", prize=name) if drawn else tr("Prize: {prize}", prize=name)
    return f"{part_title(step.part)}: {name}"


def winner_name(winner: Winner) -> str:
    if winner.ending:
        return tr("{name} (call the badge's ending)", name=mystery_guest(winner.ending))
    if not winner.full_name and not winner.members:
        return winner.name
    if winner.members:
        return f"{winner.name}: {', '.join(map(spoken, winner.members))}"
    shortened = all(word.rstrip(".") in winner.full_name for word in winner.name.split())
    return winner.full_name if shortened else both_names(winner.full_name, winner.name)


def _facts(scene: Scene, winners: list[Winner]) -> Iterator[str]:
    step, prize = scene.step, scene.prize
    if step.kind == "honour" and winners:
        yield f"{honour_meaning(step.honour)}: {honour_value(step.honour, winners[0].value)}"
    elif step.kind == "place" and winners:
        yield tr_n("{n} credit", "{n} credits", winners[0].value)
    elif prize and step.kind == "lot":
        caption = tr("Sold") if prize.buyer else tr("Highest bid")
        yield f"{caption}: {number(winners[0].value)}" if winners else goes_to(prize)
    elif prize:
        raffled = prize.goes_to == "raffle"
        drum = tr_n("{n} ticket is in the drum", "{n} tickets are in the drum", scene.tickets)
        yield drum if raffled else goes_to(prize)
        if scene.entrants > 1 and not raffled:
            yield tr("Drawn by lot among {n} equals", n=scene.entrants)
        if prize.absent:
            yield tr("Absent: {names}", names=", ".join(map(winner_name, scene.absent)))
        if not (scene.entrants or winners):
            yield tr("Nobody is left")
    yield from map(honour_title, scene.honours)
