"""What each game returns under a set of rules, in figures and in words."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from risa_desktop.rules.blackjack.settings import BlackjackSettings
from risa_desktop.rules.dice.figures import DiceSettings
from risa_desktop.rules.dice.odds import dice_odds
from risa_desktop.rules.draw import DrawSettings
from risa_desktop.rules.game import Settings
from risa_desktop.rules.poker.odds import hand_bonus_odds
from risa_desktop.rules.rings import RingsSettings
from risa_desktop.rules.roulette import SPOTS, WHEEL, RouletteSettings
from risa_desktop.rules.tribbles.odds import Progress, Totals, odds_of, play_games
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.words import language, tr

GOOD_THROWER = 0.1
TRIBBLES_GAMES = 1000
_MOST_KEPT = 8
_tribbles_runs: dict[TribblesSettings, list[Totals]] = {}


@dataclass(frozen=True)
class Odds:
    headline: str
    explanation: str
    figures: dict[str, Any] = field(default_factory=dict)  # for `risa odds --json`
    warning: str = ""  # why guests can expect to win


def game_odds(game: str, settings: Settings, progress: Progress | None = None) -> Odds:
    """Tribbles takes seconds, and can be cancelled by raising from `progress`."""
    if isinstance(settings, TribblesSettings):
        return _tribbles(settings, progress)
    if game not in _GAMES:
        return Odds("–", tr("No odds are known for this game."))
    return _GAMES[game](settings)


def percent(share: float, decimals: int = 1) -> str:
    return decimal(100 * share, decimals) + ("\u00a0%" if language() == "cs" else "%")


def decimal(value: float, decimals: int) -> str:
    text = f"{value:.{decimals}f}"
    return text.replace(".", ",") if language() == "cs" else text


def tribbles_totals(settings: TribblesSettings, progress: Progress | None = None) -> list[Totals]:
    """Play does not depend on the stakes or the payouts, so a change of those needs no new run."""
    play = replace(settings, min_stake=1, max_stake=1, paid_places=1, tiers=((0, 1),))
    totals = _tribbles_runs.get(play) or list(play_games(play, TRIBBLES_GAMES, 0, progress))
    if len(_tribbles_runs) >= _MOST_KEPT:
        _tribbles_runs.clear()
    _tribbles_runs[play] = totals
    return totals


def _roulette(settings: RouletteSettings) -> Odds:
    by_bet = {
        spot.kind: len(spot.numbers) * settings.multiple(key) / len(WHEEL)
        for key, spot in SPOTS.items()
    }
    best, worst = max(by_bet.values()), min(by_bet.values())
    if best == worst:
        explanation = tr("Exact, and the same for every bet.")
    else:
        explanation = tr(
            "Exact, for the best bet. The worst returns {worst}.", worst=percent(worst)
        )
    figures = {"method": "exact", "return": best, "by_bet": by_bet}
    return Odds(percent(best), explanation, figures, _if_generous(best))


def _blackjack(settings: BlackjackSettings) -> Odds:
    from risa_desktop.rules.blackjack.odds import blackjack_odds  # loads numpy

    odds = blackjack_odds(settings)
    explanation = tr(
        "Computed over every hand of a fresh shoe, with best play and doubles counted."
    )
    figures = {"method": "computed", "return": odds.returns, "error": 0.0, "gain": odds.gain}
    return Odds(percent(odds.returns), explanation, figures, _if_generous(odds.returns))


def _dice(settings: DiceSettings) -> Odds:
    odds = dice_odds(settings)
    explanation = tr(
        "Exact, for a fresh card and best play. The chance of a figure is then up to {hit}, and "
        "it falls as the card fills.",
        hit=percent(odds.first_round_hit),
    )
    figures = {
        "method": "exact",
        "first_round_hit": odds.first_round_hit,
        "first_round_return": odds.first_round_return,
    }
    generous = odds.first_round_return > 1
    warning = tr("A guest's first rounds are expected to win.") if generous else ""
    return Odds(percent(odds.first_round_return), explanation, figures, warning)


def _draw(settings: DrawSettings) -> Odds:
    odds = hand_bonus_odds(settings)
    explanation = tr(
        "The pot goes back to the players. Bonuses add {credits} ± {error} credits a hand for one "
        "who always draws for them (simulated).",
        credits=decimal(odds.per_hand, 2),
        error=decimal(odds.error, 2),
    )
    figures = {"method": "simulated", "bonus_per_hand": odds.per_hand, "error": odds.error}
    generous = odds.per_hand > settings.big_blind
    warning = tr("The bonuses alone pay more than the big blind.") if generous else ""
    return Odds(f"{percent(1, 0)} + {decimal(odds.per_hand, 1)}", explanation, figures, warning)


def _holdem(settings: Settings) -> Odds:
    explanation = tr("The pot goes back to the players, of whom the croupier is one.")
    return Odds(percent(1, 0), explanation, {"method": "exact", "return": 1.0})


def _tribbles(settings: TribblesSettings, progress: Progress | None) -> Odds:
    odds = odds_of(settings, tribbles_totals(settings, progress))
    explanation = tr(
        "Simulated with sensible players (games: {games}); the standard error is {error}. "
        "Four who drag the rounds out together get much more.",
        games=odds.games,
        error=percent(odds.error),
    )
    figures = {
        "method": "simulated",
        "return": odds.returned,
        "error": odds.error,
        "games": odds.games,
        "wins_by_deck": dict(odds.wins),
    }
    warning = _if_generous(odds.returned - 2 * odds.error)
    return Odds(percent(odds.returned, 0), explanation, figures, warning)


def _rings(settings: RingsSettings) -> Odds:
    good = settings.returns * (1 - (1 - GOOD_THROWER) ** settings.throws)
    break_even = 1 - (1 - 1 / settings.returns) ** (1 / settings.throws)
    explanation = tr(
        "Exact, for a guest who hits one throw in ten. It breaks even at {rate} of throws.",
        rate=percent(break_even, 2),
    )
    if settings.max_wins:
        most = settings.max_wins * settings.max_stake * (settings.returns - 1)
        explanation += " " + tr("With the cap, one guest gains {most} at most.", most=most)
    figures = {"method": "exact", "break_even_hit_rate": break_even, "return_at_one_in_ten": good}
    uncapped = good > 1 and not settings.max_wins
    warning = tr("A good thrower can outgrow every other table.") if uncapped else ""
    return Odds(percent(good, 0), explanation, figures, warning)


def _darts(settings: Settings) -> Odds:
    return Odds("–", tr("Free, and for a starter pack: nothing is staked."))


def _if_generous(returned: float) -> str:
    return tr("Guests can expect to win here.") if returned > 1 else ""


_GAMES: dict[str, Callable[[Any], Odds]] = {
    "roulette": _roulette,
    "blackjack": _blackjack,
    "dice": _dice,
    "draw": _draw,
    "holdem": _holdem,
    "rings": _rings,
    "darts": _darts,
}
