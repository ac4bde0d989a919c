import pytest

from tests.floor.simulation import simulate


@pytest.mark.parametrize("seed", [*range(1, 7), 467])
def test_the_books_survive_a_bad_night(seed, tmp_path):
    seen = simulate(seed, tmp_path)
    assert seen["rounds"] and seen["table crash"] and seen["lost reply"]


@pytest.mark.parametrize("seed", [7])
def test_the_books_survive_a_bad_night_on_postgresql(seed, tmp_path, postgres_url):
    assert simulate(seed, tmp_path, postgres_url)["rounds"]
