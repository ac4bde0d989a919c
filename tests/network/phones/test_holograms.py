"""Holograms on a guest's phone."""

from playwright.sync_api import expect


def test_a_phone_shows_their_faces_and_none_of_their_cards(station, sit):
    table = station.table
    table.set_mode("draw", "screen")
    page = sit("draw", "Jana")
    table.add_hologram("draw", fill=True)
    table.play("draw", table.view("draw").opening())
    thinking = table.hologram_turn("draw").hologram

    expect(page.locator(".plate.active .name")).to_have_text(thinking.name)
    faces = page.locator(".face img")
    expect(faces).to_have_count(7)
    assert faces.evaluate_all("all => Promise.all(all.map(one => one.decode().then(() => 1)))")
    expect(page.locator(".card.cards")).to_have_count(5)
