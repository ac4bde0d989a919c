"""What a phone shows once its seat has ended: the last result, and where the credits went."""

import dataclasses

from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.stages import play_goes_on
from risa_desktop.floor.station.station import Station
from risa_desktop.network.phones.next_step import when_broke
from risa_desktop.network.phones.scene import Scene
from risa_desktop.network.phones.scenes import last_result, last_scene, scene_of
from risa_desktop.network.phones.seat import PhoneSeat
from risa_desktop.rules.titles import short_title
from risa_desktop.wallet.schema import entries
from risa_desktop.words import number, tr


@dataclasses.dataclass(frozen=True)
class Farewell:
    seat: PhoneSeat
    home: int
    chips: int
    event: int  # of the table's journal, which takes the credits home
    declined: bool  # by the croupier, after the guest had sat down by phone
    closing: bool

    @classmethod
    def of(cls, station: Station, seat: PhoneSeat, *, declined: bool) -> "Farewell":
        newest = select(*entries.c["kind", "credits", "seq"]).where(entries.c.sitting == seat.id)
        with station.table.database.read() as db:
            last = db.execute(newest.order_by(entries.c.id.desc()).limit(1)).first()
        moved = {last.kind: last.credits} if last else {}
        return cls(
            seat,
            home=moved.get("leave", 0),
            chips=moved.get("chips_out", 0),
            event=last.seq if last else 0,
            declined=declined,
            closing=not play_goes_on(station.stage),
        )

    def scene(self, station: Station) -> Scene:
        result, game = self.seat.result, self.seat.table.game
        if result and station.table.suspense.hides(game, result.id):
            scene = scene_of(dataclasses.replace(self.seat, in_suspense=True))
            scene.me = self.seat.plate(self.seat.id, "")
            return scene
        own = self.seat.seat  # as the phone last saw it
        if result and not self.declined and (own.in_play or own.leaving or self.closing):
            scene = last_scene(self.seat)
        else:
            left = tr("The croupier has declined") if self.declined else tr("You have left")
            last = last_result(result.id, result.books[own.id].net).line if result else ""
            scene = Scene(left, last, title=short_title(game))
        scene.me = replace(self.seat.plate(self.seat.id, number(self.home)), look="")
        scene.farewell, scene.stays = self._where(station), self.closing
        return scene

    def _where(self, station: Station) -> str:
        if self.home:
            return self._way_home(station)
        if self.chips:
            return tr("The croupier hands you your credits ({n}) as chips.", n=self.chips)
        nothing, record = tr("You had no credits left at this table."), self.seat.seat.player.record
        if record is None or record.wallet or self.closing:
            return nothing
        return f"{nothing} {when_broke(record, self.seat.house.darts).advice}"

    def _way_home(self, station: Station) -> str:
        if station.bank or station.table.delivered >= self.event:
            return tr("Your credits ({n}) have gone back to your wallet.", n=self.home)
        if station.status.state == "online":
            return tr("Your credits ({n}) are on their way to your wallet.", n=self.home)
        return tr(
            "Your credits ({n}) wait safely at this table. They go to your wallet as soon as it "
            "can reach the bank.",
            n=self.home,
        )
