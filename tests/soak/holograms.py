"""python -m tests.soak.holograms [HANDS [GAMES [SEED]]] prints how well holograms play."""

import sys

from risa_desktop.rules.holograms import CAST
from tests.duels import ALWAYS, HABITS, POKERS, THREE, per_hundred, poker_nets, tribbles_returns


def main(hands=2000, games=1000, seed=47):
    beaten = False
    print(f"| game | hologram | {' | '.join(HABITS)} |\n|{' --- |' * (len(HABITS) + 2)}")
    for poker in POKERS if hands else ():
        for cast in (*((name,) for name in THREE), THREE):
            cells = []
            for habit in HABITS:
                won, error = per_hundred(poker_nets(poker, cast, habit, hands, seed))
                beaten |= habit in ALWAYS and won <= 0
                cells.append(f"{won:+.0f} ± {error:.0f}")
            who = "all three" if cast[1:] else CAST[cast[0]]
            print(f"| {poker} | {who} | {' | '.join(cells)} |", flush=True)
    if games:
        among, against = (list(tribbles_returns(count, games, seed)) for count in (0, 3))
        gaps = [ours - theirs for ours, theirs in zip(against, among, strict=True)]
        for title, returns in (("four guests", among), ("holograms", against), ("gap", gaps)):
            print("Tribbles, {}: {:.1f}% ± {:.1f}".format(title, *per_hundred(returns)))
        beaten |= abs(per_hundred(gaps)[0]) > 5
    return beaten


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
