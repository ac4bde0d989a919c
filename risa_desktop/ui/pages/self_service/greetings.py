"""What the laptop says while it waits for a badge."""

from risa_desktop.floor.shown_names import short_name
from risa_desktop.laptop.guests_laptop import Lapse, Sight
from risa_desktop.rules.game import is_guest
from risa_desktop.ui.pages.self_service.welcome import Greeting
from risa_desktop.ui.parts import theme
from risa_desktop.words import tr


def greeting_of(sight: Sight, link: str, *, by_camera: bool, revealing: bool) -> Greeting:
    table, how = sight.table, _how(by_camera=by_camera)
    greeting = Greeting(tr("Show your badge"), f"{how} {tr('Your credits come with you.')}")
    if sight.countdown:
        greeting = greeting._replace(timer=sight.countdown, timer_label=tr(sight.countdown_label))
    if sight.shut:
        over = sight.shut.code == "night_over"
        headline = tr("Good night") if over else tr("No new seats just now")
        greeting = greeting._replace(headline=headline, detail=sight.shut.text())
    due = table.seat(table.round.to_act) if is_guest(table.round.to_act or "") else None
    absent = (table.seat(each) for each in sight.going if each not in sight.on_phones)
    called = due if due and due.id not in sight.on_phones else next(absent, None)
    if due and not revealing:
        label = tr("{name}'s time", name=short_name(due.who.title))
        greeting = greeting._replace(timer=sight.turn, timer_label=label)
    if called and not (called.leaving or revealing or (sight.shut and called is not due)):
        why = tr("It is your turn.") if called is due else tr("Are you still here?")
        greeting = greeting._replace(
            headline=tr("{name}, show your badge", name=short_name(called.who.title)),
            detail=f"{why} {how}",
            colour=theme.AMBER,
        )
    return greeting._replace(
        takes_badges=not sight.shut or bool(table.seats), link="" if sight.shut else link
    )


def reminder(lapse: Lapse, *, by_camera: bool) -> Greeting:
    """For a guest who is still on the screen, and whose scan is good for no further stake."""
    again = lapse == "round"
    headline = tr("Another round? Show your badge") if again else tr("Show your badge again")
    detail = f"{_how(by_camera=by_camera)} {tr('That way, nobody else plays with your credits.')}"
    return Greeting(headline, detail, theme.AMBER, takes_badges=True)


def parting(name: str, credits: int | None, *, bank_away: bool) -> Greeting:
    if credits is None:
        detail = tr("Your credits go back to your wallet when this round is over.")
    elif bank_away and credits:
        detail = tr(
            "Your credits ({n}) wait safely at this table. They go to your wallet as soon as it "
            "can reach the bank.",
            n=credits,
        )
    elif credits:
        detail = tr("Your credits ({n}) have gone back to your wallet.", n=credits)
    else:
        detail = tr("You had no credits left at this table.")
    headline = tr("Goodbye, {name}", name=short_name(name))
    return Greeting(headline, detail, theme.GOOD, takes_badges=True)


def _how(*, by_camera: bool) -> str:
    if by_camera:
        return tr("Hold your badge up to the camera.")
    return tr("Hold your badge under the scanner.")
