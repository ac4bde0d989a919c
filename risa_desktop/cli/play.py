"""`risa judge` and `risa rehearse`."""

import io
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from random import Random
from typing import cast

from risa_desktop.cli.options import Commands, add_command, count, print_json
from risa_desktop.cli.stations import station_for
from risa_desktop.refusal import Refused

MOST_GUESTS = 50_000


def add_commands(commands: Commands) -> None:
    judge = add_command(commands, "judge", "Settle rounds given as JSON Lines.", _judge)
    judge.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )
    rehearse = add_command(commands, "rehearse", "Let simulated guests play.", _rehearse)
    rehearse.add_argument("--guests", type=count, default=30, metavar="N", help="default: 30")
    rehearse.add_argument("--rounds", type=count, default=100, metavar="N", help="default: 100")
    rehearse.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    rehearse.add_argument("--games", type=_games, metavar="a,b", help="default: all")
    rehearse.add_argument(
        "--holograms", action="store_true", help="holograms fill the free seats where they may play"
    )


def _judge(options: Namespace) -> None:
    from risa_desktop.rules.judge import judge_stream

    with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as source:
        for verdict in judge_stream(cast(io.BufferedReader, source)):
            print_json(verdict)


def _games(text: str) -> list[str]:
    from risa_desktop.rules.catalogue import GAMES

    games = list(dict.fromkeys(game.strip() for game in text.split(",")))
    if not set(games) <= GAMES.keys():
        raise ArgumentTypeError(f"choose from {', '.join(GAMES)}")
    return games


def _rehearse(options: Namespace) -> None:
    from risa_desktop.floor.surroundings import Surroundings
    from risa_desktop.office.rehearsal import Rehearsal
    from risa_desktop.rules.catalogue import GAMES
    from risa_desktop.rules.holograms import is_hologram

    if not 1 <= options.guests <= MOST_GUESTS:
        raise Refused("bad_guest_count", "A rehearsal has 1 to {most} guests.", most=MOST_GUESTS)
    chance = Random()
    with station_for(options, Surroundings(chance)) as station:
        games = options.games or list(GAMES)
        rehearsal = Rehearsal(station, chance, options.seed, games, holograms=options.holograms)
        for game, paid in rehearsal.run(options.guests, options.rounds):
            net = sum(book.net for player, book in paid.books.items() if not is_hologram(player))
            print(f"round {paid.id} {game} {paid.mode} {net:+}", flush=True)
