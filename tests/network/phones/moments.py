"""Every kind of scene, staged at its fullest: whole tables, long names and large amounts.

Each function plays at a real table, and yields a name, the sitting to look from, and what to tap.
"""

from collections import deque
from random import Random

from risa_desktop.floor.table.suspense import Reached
from risa_desktop.office.rules_draft import Draft
from risa_desktop.rules.attractions.game import Spin as Turn
from risa_desktop.rules.blackjack.moves import Deal
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.darts import StepUp
from risa_desktop.rules.darts import Throw as Dart
from risa_desktop.rules.dice.state import TakeFigure, Throw
from risa_desktop.rules.game import Stake
from risa_desktop.rules.house import default_rules
from risa_desktop.rules.poker.moves import Call, Change, Check, Raise
from risa_desktop.rules.roulette.game import Spin
from risa_desktop.rules.tribbles.cards import power_of
from risa_desktop.rules.tribbles.moves import Play
from tests.evenings import Clock, bet, change_rules, move_to, register, seat_of
from tests.loopback import eventually
from tests.phones import deal_poker

NAMES = (
    "Maxmilián Šťastný-Novák",
    "Žofie",
    "Bohuslava Nováková",
    "Vladimíra Svobodová",
    "Ota Nejezchlebovský",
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


def seat_by_nickname(station, game, name, credits=None):
    """A nickname is shown whole, and a surname is not."""
    return station.sit(game, badge=register(station, name, credits, nickname=name).badge)


def fill(station, game, credits=12_345):
    names = NAMES[: GAMES[game].most_seats]
    return [seat_by_nickname(station, game, name, credits) for name in names]


def stake(station, game, sitting, amount):
    return station.table.play(game, Stake(seat_of(station, game, sitting).player, amount))


def play_on(station, game, until, rng):
    while not until(view := station.table.view(game)):
        played, players = station.table.current_round(game), [seat.player for seat in view.seats]
        station.table.play(game, played.game.simulate(played.state, players, rng))
    return view


def roulette(station, server, chance):
    me = seat_by_nickname(station, "roulette", NAMES[0], 123_456)
    yield "betting", me, []
    yield "a number enlarged", me, ['.board [data-spot="33"]']
    bet(station, me, 1000, "16-17-18-19-20-21")
    server.count_down("roulette", 600)
    yield "countdown", me, []
    server.count_down("roulette", 0)
    chance.coming.append(17)
    station.table.play("roulette", Spin())
    yield "won", me, []
    yield "menu", me, ["#menu"]
    bet(station, me, 1000, "column3")
    yield "placed", me, []
    yield "the last round", me, ["#menu", "#sheet .pill"]
    station.table.void(station.table.view("roulette").previous.id, "a wrong number")
    move_to(station, "last_round")
    yield "voided", me, []
    station.table.leave(me)
    yield "left", me, []


def dice(station, server, chance):
    me = seat_by_nickname(station, "dice", NAMES[2], 12_345)
    yield "stake", me, []
    stake(station, "dice", me, 1000)
    chance.coming += [3, 3, 3, 3, 3, 3]
    station.table.play("dice", Throw(me))
    yield "choosing", me, [".hand button"]
    other = seat_by_nickname(station, "dice", NAMES[0], 12_345)
    yield "watching", other, []
    station.table.play("dice", TakeFigure(me, "admiral"))
    yield "watched", other, []


def rings(station, server, chance):
    me = seat_by_nickname(station, "rings", NAMES[1], 12_345)
    yield "stake", me, []
    stake(station, "rings", me, seat_of(station, "rings", me).stakes[1])
    yield "staked", me, []


def darts(station, server, chance):
    me = seat_by_nickname(station, "darts", NAMES[1], 0)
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
    table.suspense.act_out(game, True)
    while view.status == "live":
        before = table.view(game).round
        if view.offered(Change) and not changed:
            changed = True
            yield "changing", view.to_act, [".hand button >> nth=-1"]
        view = table.play(
            game, (view.offered(Call) + view.offered(Check) + view.offered(Change))[0]
        ).round
    books = (last := table.view(game).previous).books
    table.suspense.reach(game, Reached(last.id, before, len(seats)))
    yield "hand by hand", seats[0], []
    table.suspense.act_out(game, False)
    loser = min(seats, key=lambda sitting: books[sitting].net)
    yield "showdown", loser, []
    deal_poker(station, game)
    yield "the last showdown", loser, ["#menu", "#sheet .pill"]
    yield "before the turn", seats[-2], []


def side_pots(station, server, chance):
    change_rules(station, '[holdem]\nbetting = "open"')
    names = enumerate(NAMES)
    seats = [seat_by_nickname(station, "holdem", name, 30 + 10 * min(n, 3)) for n, name in names]
    # The poorer a player is, the better their hand.
    chance.deal("Ah Ad Kh Kd Qh Qd Jh Jd Th Td 9h 9d 6h 6d 5h 5d 4h 4d 3h 7d", "2c 3s 7c 8s 2s")
    view = deal_poker(station, "holdem").round
    view = station.table.play("holdem", Raise(view.to_act, 28)).round
    while view.status == "live":
        raises = [o for o in view.offers if isinstance(o.move, Raise) and o.move.player in seats]
        moves = [Raise(view.to_act, offer.most) for offer in raises] + view.offered(Call)
        view = station.table.play("holdem", (moves + view.offered(Check))[0]).round
    assert len({tuple(pot.shares) for pot in station.table.view("holdem").previous.view.pots}) == 4
    broke = next(seat.id for seat in station.table.view("holdem").seats if not seat.credits)
    server.table.darts = ("Šipky u baru",)
    yield "broke", broke, []


def absent(station, server, chance):
    me, other = (seat_by_nickname(station, "blackjack", name, 12_345) for name in NAMES[2:4])
    server.table.clocks.now = time = Clock()
    server.table.turn_seconds = 20
    chance.deal("2h Th 6c 3h Td Tc 2d")
    for sitting in (me, other):
        stake(station, "blackjack", sitting, 1000)
    yield "staked", me, []
    station.table.play("blackjack", Deal())
    eventually(lambda: server.turn_clock("blackjack"))
    yield "another's clock", other, []
    time.seconds += 20
    eventually(lambda: (clock := server.turn_clock("blackjack")) and clock.seconds < 20)
    yield "played for", me, []
    yield "the clock on a sheet", me, ["#menu"]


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
    me = seat_by_nickname(station, "attractions", NAMES[0], 12_345)
    for wheel in wheels:
        station.table.choose("attractions", "running", wheel["name"])
        stake(station, "attractions", me, 1000)
        yield f"in of {len(wheel['outcomes'])}", me, []
        station.table.play("attractions", Turn())
        yield f"won of {len(wheel['outcomes'])}", me, []


STAGED = (
    attractions,
    roulette,
    dice,
    rings,
    darts,
    blackjack,
    absent,
    holdem,
    side_pots,
    draw,
    tribbles,
)
