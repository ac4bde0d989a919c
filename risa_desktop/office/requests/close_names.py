"""The guests whom a mistyped name may mean."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import FindGuests, GetGuest, GuestCard
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import LONGEST_NAME
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import guests

_MOST_OFFERED, _MOST_WORDS = 3, 6
_CLOSE = 0.75  # one wrong letter in four
_WORD = re.compile(r"\w+")
_SEARCHED = Prepared(select(guests.c.id, guests.c.search))


class CloseNames(Request[list[GuestCard]], frozen=True):
    """The closest first. Empty if the name finds anybody as it is."""

    name: str

    def answer(self, transaction: BankTransaction) -> list[GuestCard]:
        typed = _WORD.findall(" ".join(search_words(self.name[:LONGEST_NAME])))[:_MOST_WORDS]
        if not typed or FindGuests(self.name, 1).answer(transaction):
            return []
        words = {guest: _WORD.findall(text) for guest, text in _SEARCHED.run(transaction.db, {})}
        scores = dict.fromkeys(words, 0.0)
        for word in typed:
            close = _close_words(word, {it for guest in scores for it in words[guest]})
            scores = {
                guest: score + max(close.get(it, 0) for it in words[guest])
                for guest, score in scores.items()
                if not close.keys().isdisjoint(words[guest])
            }
        best = sorted(scores, key=lambda guest: (-scores[guest], words[guest]))
        return [GetGuest(guest).answer(transaction) for guest in best[:_MOST_OFFERED]]


def _close_words(typed: str, known: Iterable[str]) -> dict[str, float]:
    """The words of which `typed` may be a slip, and how alike each is."""
    matcher, letters, close = SequenceMatcher(b=typed), set(typed), {}
    for word in known:
        if word.startswith(typed):
            close[word] = 1 if word == typed else 0.9
        elif abs(len(word) - len(typed)) <= 2 and len(letters.symmetric_difference(word)) <= 4:
            matcher.set_seq1(word)
            swapped = sorted(word) == sorted(typed)
            if (alike := matcher.ratio() + 0.1 * swapped) >= _CLOSE:
                close[word] = alike
    return close
