from risa_desktop.words import ordinal, speaking


def test_places_are_ordinals_in_either_language():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 102, 113)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 113th"
    with speaking("cs"):
        assert ordinal(3) == "3."
