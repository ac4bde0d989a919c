"""Which of the guest's cards or dice are marked, and so which choices are open."""

from risa_desktop.network.phones.scene import Choice, Scene, Slots


def open_choices(scene: Scene, marked: Slots) -> list[Choice]:
    ordered = marked if scene.felt and scene.felt.marking == "one" else tuple(sorted(marked))
    return [choice for choice in scene.choices if choice.marked in (None, ordered)]


def marked_after(scene: Scene, marked: Slots, slot: int) -> Slots:
    """A tap on this one of the hand."""
    felt = scene.felt
    if felt is None or not felt.marking or slot >= len(felt.hand):
        return marked
    if felt.marking == "many":
        return tuple(sorted({*marked} ^ {slot}))
    if slot in marked:
        return marked[: marked.index(slot)]
    wanted = (*marked[:1], slot), (slot,)
    starts = {choice.marked[:n] for choice in scene.choices if choice.marked for n in (1, 2)}
    return next((each for each in wanted if each in starts), marked)
