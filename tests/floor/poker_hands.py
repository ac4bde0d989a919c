from risa_desktop.rules.poker.moves import Entrant, GiveUp, Start


def fold_with_a_stake(station):
    """Those seated begin real hold'em, and one folds with credits in. Gives their sitting."""
    table = station.table
    table.set_mode("holdem", "real")
    entrants = tuple(Entrant(seat.player, seat.who.place) for seat in table.view("holdem").seats)
    books = table.play("holdem", Start(entrants)).round.books
    folding = next(player for player, position in books.items() if position.staked)
    table.play("holdem", GiveUp(folding))
    return folding
