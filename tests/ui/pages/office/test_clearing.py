from risa_desktop.floor.bank.guests.guests import FindGuests, GuestByBadge, MakeSpares, ReplaceBadge
from risa_desktop.floor.bank.guests.merging import MergeGuests
from risa_desktop.floor.station.opening import open_station
from tests.evenings import refused, register


def test_the_sheet_lists_what_was_practised_and_one_can_be_kept(station, driver, office):
    jana, petr, eva = (register(station, name) for name in ("Jana", "Petr", "Eva"))
    spares = station.ask(MakeSpares(2))
    driver.open("cashier")
    driver.scan(spares[0])
    station.ask(ReplaceBadge(eva.id, spares[1]))
    station.ask(MergeGuests(jana.id, petr.id))
    office("Evenings")
    driver.click("Clear the play")
    driver.press("Down", "Space")
    assert [
        [it.text for it in line.tinted()] for line in driver.sheet.practised.listing.rows.items
    ] == [
        ["Petr was merged into Jana", "is undone"],
        [f"Eva got {spares[1]} for a lost badge", "is kept"],
        [f"A mystery guest …{spares[0][-3:]} came in on the spare {spares[0]}", "is undone"],
    ]
    work = []
    driver.services.reopen.connect(work.append)
    driver.press("Ctrl+Enter")
    driver.close()
    station.close()
    work[0]()
    with open_station(station.folder.path) as night:
        badges = [(it.name, it.badge) for it in night.ask(FindGuests())]
        assert badges == [("Eva", spares[1]), ("Jana", jana.badge), ("Petr", petr.badge)]
        with refused("badge_spare"):
            night.ask(GuestByBadge(spares[0]))
