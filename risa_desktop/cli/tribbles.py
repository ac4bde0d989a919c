"""`risa tune-tribbles`: choose the game's lost numbers by simulation."""

import sys
from argparse import Namespace
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING

from risa_desktop.cli.options import Commands, add_command, count
from risa_desktop.refusal import Refused

if TYPE_CHECKING:
    from risa_desktop.rules.tribbles.odds import TribblesOdds
    from risa_desktop.rules.tribbles.settings import TribblesSettings

_LEAST_GAMES = 100


def add_commands(commands: Commands) -> None:
    summary = "Choose the decks and tiers of Kill your Tribble by simulation, and print them."
    tune = add_command(commands, "tune-tribbles", summary, _tune)
    tune.add_argument(
        "--rules", type=Path, metavar="FILE", help="keep this rules file's decks; fit only tiers"
    )
    tune.add_argument("--games", type=count, default=20_000, metavar="N", help="default: 20000")
    tune.add_argument("--seed", type=count, default=0, metavar="N", help="default: 0")


def _tune(options: Namespace) -> None:
    from msgspec.structs import replace

    from risa_desktop.rules.house import default_rules, read_rules
    from risa_desktop.rules.tribbles.odds import play_games, simulate_odds
    from risa_desktop.rules.tribbles.settings import TribblesSettings
    from risa_desktop.rules.tribbles.tuning import balance_decks, fit_tiers

    games, seed = options.games, options.seed
    if games < _LEAST_GAMES:
        raise Refused("too_few_games", "These games are too few to tell the tiers apart.")
    rules = read_rules(options.rules) if options.rules else default_rules()
    settings = rules.games["tribbles"]
    assert isinstance(settings, TribblesSettings)
    if not options.rules:
        settings = replace(settings, decks=balance_decks(settings, games // 4, seed + 2, _progress))
        settings.check()
    tiers = fit_tiers(settings, list(play_games(settings, games, seed, _progress)))
    settings = replace(settings, tiers=tiers)
    # Measured on fresh games, so that the fit does not mark its own work.
    _print_rules(settings, simulate_odds(settings, games, seed + 1, _progress))


def _progress(done: int, games: int) -> None:
    if done % 1000 == 0 or done == games:
        print(f"\r{done}/{games}", end="\n" * (done == games), file=sys.stderr, flush=True)


def _print_rules(settings: "TribblesSettings", odds: "TribblesOdds") -> None:
    print(f"# Over {odds.games} games the return is {odds.returned:.1%} ± {odds.error:.1%}.")
    print("[tribbles]\ntiers = [")
    for (least, multiple), share in zip(settings.tiers, odds.tiers, strict=True):
        print(f"    [{least}, {multiple}],  # {share:.2%} of stakes")
    print("]\n\n[tribbles.decks]")
    for deck, share in odds.wins.items():
        # A space that never breaks keeps each pair on one line.
        pairs = (
            f'["{card}", {n}],'.replace(" ", "\xa0") for card, n in getattr(settings.decks, deck)
        )
        lines = fill(" ".join(pairs), 100, initial_indent="    ", subsequent_indent="    ")
        print(f"{deck} = [  # wins {share:.1%} of games", lines.replace("\xa0", " "), "]", sep="\n")
