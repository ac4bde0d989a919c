"""A home page's part in the prize-giving: a crew, tickets, prizes won, and the night's card."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct

from risa_desktop.floor.shown_names import shown_name, spoken
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.network.phones.home.hall import Hall
from risa_desktop.network.phones.scene import Cell
from risa_desktop.office.requests.draws import FIRST_TICKETS
from risa_desktop.office.requests.night import Night
from risa_desktop.office.show_wording import goes_to, honour_title, honour_value
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import short_title
from risa_desktop.words import number, ordinal, signed, tr, tr_n


class Tickets(Struct, frozen=True):
    title: str
    stubs: tuple[Cell, ...]  # lit where the ticket is earned
    advice: str


class NightCard(Struct, frozen=True):
    title: str
    name: str
    crew: str
    place: str
    among: str
    figures: tuple[Cell, ...]
    curve: list[int]
    peak: str
    games: str
    honours: tuple[Cell, ...]


def crew_line(hall: Hall, holder: Any) -> str:
    crew = next((it for it in hall.crews if it.name == holder.crew), None)
    if crew is None:
        return holder.crew and tr("Crew {crew}", crew=holder.crew)
    return tr(
        "Crew {crew}: place {place} of {n}", crew=crew.name, place=crew.place, n=len(hall.crews)
    )


def prizes_won(hall: Hall, holder: Any) -> Iterator[Cell]:
    for prize, crew in hall.wins:
        if crew == holder.crew if crew else prize.winner == holder.id:
            cheer = tr("Your crew has won!") if crew else tr("You have won!")
            yield Cell(cheer, prize.name, goes_to(prize))


def tickets_of(hall: Hall, holder: Any, played: Collection[str]) -> Tickets | None:
    if not (hall.raffle and holder.packs) or holder.out_of_competition or hall.is_final:
        return None
    earning = play_goes_on(hall.stage)
    games = [it for it in GAMES if it in played or (earning and it in hall.rules.on_offer)]
    stubs = (
        Cell(tr("Check-in"), look="lit"),
        *(Cell(short_title(game), look="lit" if game in played else "") for game in games),
    )
    advice = tr("The raffle is drawn on the big screen. You have to be there to win.")
    if len(games) > len(played):
        advice = f"{tr('Finish a round of a new game for one more ticket.')} {advice}"
    title = tr_n("Raffle: {n} ticket", "Raffle: {n} tickets", FIRST_TICKETS + len(played))
    return Tickets(title, stubs, advice)


def night_card(hall: Hall, holder: Any, night: Night) -> NightCard:
    place, best = hall.place_of(holder), night.best_win
    figures = [Cell(tr("Credits"), number(holder.credits))]
    if best:
        figures.append(Cell(tr("Best win"), signed(best[1]), short_title(best[0])))
    if night.rounds:
        figures.append(Cell(tr("Rounds played"), number(sum(night.rounds.values()))))
    return NightCard(
        tr("My night · {event}", event=hall.occasion.name),
        spoken(shown_name(holder.name, holder.nickname, holder.shown)),
        crew_line(hall, holder),
        ordinal(place) if place else "★",
        tr("of {n}", n=len(hall.credits)) if place else tr("Out of competition"),
        tuple(figures),
        night.curve,
        tr("At my richest: {n}", n=max(night.curve)),
        " · ".join(short_title(game) for game in GAMES if game in night.rounds),
        tuple(
            Cell(honour_title(honour), honour_value(honour, value))
            for honour, value in night.honours.items()
        ),
    )
