"""Tables whose next dice or cards a test has chosen."""

from collections import deque
from random import Random


class Loaded(Random):
    def __init__(self):
        super().__init__(0)
        self.coming = deque()

    def choice(self, faces):
        return int(self.coming.popleft())

    def sample(self, deck, count, *, counts):
        return [self.coming.popleft()]
