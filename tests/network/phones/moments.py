"""Every kind of scene, staged at its fullest: whole tables, long names and large amounts.

Each function plays at a real table, and yields a name, the sitting to look from, and what to tap.
"""

from collections import deque
from random import Random

from risa_desktop.office.rules_draft import Draft
from risa_desktop.rules.attractions.game import Spin as Turn
from risa_desktop.rules.blackjack.moves import Deal
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.darts import StepUp
from risa_desktop.rules.darts import Throw as Dart
from risa_desktop.rules.dice.state import Throw
from risa_desktop.rules.game import Stake
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.poker.moves import Call, Change, Check, Raise
from risa_desktop.rules.roulette.game import Spin
from risa_desktop.rules.tribbles.cards import power_of
from risa_desktop.rules.tribbles.moves import Play
from tests.evenings import bet, change_rules, seat_new_guest, seat_of
from tests.phones import deal_poker

NAMES = (
    "Maxmilián Šťastný-Novák",
    "Žofie",
    "Bohuslava Nováková",
    "Kapitán Picard",
    "Jan Vlk",
    "Worf",
    "Přemysl Otakar",
    "Anežka Česká",
    "Sedmá z devíti",
)


class Stacked(Random):
    """Chance that gives what is `coming` first."""

    def __init__(self):
        super().__init__(7)
        self.coming = deque()

    def deal(self, *hands):
        self.coming += " ".join(hands).split()

    def choice(self, among):
        return self.coming.popleft() if self.coming else super().choice(among)

    def sample(self, among, k, **options):
        if self.coming:
            return [self.coming.popleft() for _ in range(k)]
        return super().sample(among, k, **options)


def fill(station, game, credits=12_345):
    names = NAMES[: GAMES[game].most_seats]
    return [seat_new_guest(station, game, name, credits) for name in names]


def stake(station, game, sitting, amount):
    return station.table.play(game, Stake(seat_of(station, game, sitting).player, amount))


def play_on(station, game, until, rng):
    while not until(view := station.table.view(game)):
        played, players = station.table.current_round(game), [seat.player for seat in view.seats]
        station.table.play(game, played.game.simulate(played.state, players, rng))
    return view


def roulette(station, server, chance):
    me = seat_new_guest(station, "roulette", NAMES[0], 123_456)
    yield "betting", me, []
    yield "a number enlarged", me, ['.board [data-spot="33"]']
    bet(station, me, 1000, "16-17-18-19-20-21")
    server.count_down("roulette", 600)
    yield "countdown", me, []
    server.count_down("roulette", 0)
    chance.coming.append(17)
    server.reveal("roulette", station.table.play("roulette", Spin()).previous.id)
    yield "won", me, []
    yield "menu", me, ["#menu"]
    bet(station, me, 1000, "column3")
    yield "placed", me, []
    yield "the last round", me, ["#menu", "#sheet .pill"]
    station.table.leave(me)
    yield "left", me, []


def dice(station, server, chance):
    me = seat_new_guest(station, "dice", NAMES[2], 12_345)
    yield "stake", me, []
    stake(station, "dice", me, 1000)
    chance.coming += [3, 3, 3, 3, 3, 3]
    station.table.play("dice", Throw(me))
    yield "choosing", me, [".hand button"]


def rings(station, server, chance):
    me = seat_new_guest(station, "rings", NAMES[1], 12_345)
    yield "stake", me, []
    stake(station, "rings", me, seat_of(station, "rings", me).stakes[1])
    yield "staked", me, []


def darts(station, server, chance):
    me = seat_new_guest(station, "darts", NAMES[1], 0)
    station.table.play("darts", StepUp(seat_of(station, "darts", me).player, chips_gone=True))
    station.table.play("darts", Dart("T20"))
    yield "throwing", me, []


def blackjack(station, server, chance):
    seats = fill(station, "blackjack")
    for sitting in seats:
        stake(station, "blackjack", sitting, 1000)
    yield "staked", seats[0], []
    yield "turn", station.table.play("blackjack", Deal()).round.to_act, []
    play_on(station, "blackjack", lambda view: view.previous, Random(1))
    yield "result", seats[0], []


def _poker(station, game):
    seats, table = fill(station, game), station.table
    view = deal_poker(station, game).round
    view = table.play(game, Raise(view.to_act, 100)).round
    yield "facing a raise", view.to_act, []
    changed = False
    while view.status == "live":
        if view.offered(Change) and not changed:
            changed = True
            yield "changing", view.to_act, [".hand button >> nth=-1"]
        view = table.play(
            game, (view.offered(Call) + view.offered(Check) + view.offered(Change))[0]
        ).round
    books = table.view(game).previous.books
    loser = min(seats, key=lambda sitting: books[sitting].net)
    yield "showdown", loser, []


def holdem(station, server, chance):
    change_rules(station, '[holdem]\nbetting = "open"')
    yield from _poker(station, "holdem")


def draw(station, server, chance):
    yield from _poker(station, "draw")


def tribbles(station, server, chance):
    seats, rng = fill(station, "tribbles"), Random(3)

    def poisons(view):
        own = station.table.view("tribbles", view.round.to_act).round
        return [play for play in own.offered(Play) if power_of(play.card) == "poison"]

    def late(view):
        return len(view.round.view.scores) >= 1 and view.round.to_act and poisons(view)

    view = play_on(station, "tribbles", late, rng)
    hand = station.table.view("tribbles", view.round.to_act).round.view.hand
    poison = f".hand button >> nth={hand.index(poisons(view)[0].card)}"
    yield "poisoning", view.round.to_act, [poison]
    yield "waiting", next(each for each in seats if each != view.round.to_act), []
    play_on(station, "tribbles", lambda view: view.previous, rng)
    yield "result", seats[0], []


def attractions(station, server, chance):
    def outcomes(count, length):
        pays = {"returns": 10 * (length > 13), "prize": 1000, "weight": 1}
        return [
            {"name": f"{n} Klingonský dravý pták útočí zleva!!"[:length], **pays} for n in count
        ]

    wheels = [
        {"name": "Velké kolo osudu stanice Deep Space Nine", "outcomes": outcomes(range(8), 13)},
        {"name": "Ještě větší", "outcomes": outcomes(range(24), 40)},
    ]
    staked = [{**wheel, "min_stake": 5, "max_stake": 1000} for wheel in wheels]
    change_rules(station, Draft.of(default_rules()).changed("attractions.list", staked).text)
    me = seat_new_guest(station, "attractions", NAMES[0], 12_345)
    for wheel in wheels:
        station.table.choose("attractions", "running", wheel["name"])
        stake(station, "attractions", me, 1000)
        yield f"in of {len(wheel['outcomes'])}", me, []
        server.reveal("attractions", station.table.play("attractions", Turn()).previous.id)
        yield f"won of {len(wheel['outcomes'])}", me, []


STAGED = (attractions, roulette, dice, rings, darts, blackjack, holdem, draw, tribbles)
