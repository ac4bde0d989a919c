"""Watches the battery and the disk."""

import shutil
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from risa_desktop.words import tr

LOW_BATTERY_PERCENT = 20
LOW_DISK_MB = 200


class Supplies(Struct, frozen=True):
    battery_percent: int | None = None  # None on mains power
    free_mb: int | None = None

    @property
    def battery_is_low(self) -> bool:
        return self.battery_percent is not None and self.battery_percent <= LOW_BATTERY_PERCENT

    def warnings(self) -> list[str]:
        found = []
        if self.battery_is_low:
            found.append(tr("The battery is at {n}%. Plug the laptop in.", n=self.battery_percent))
        if self.free_mb is not None and self.free_mb < LOW_DISK_MB:
            found.append(tr("The disk has only {n} MB free. Make some room.", n=self.free_mb))
        return found


def measure_supplies(folder: Path) -> Supplies:
    import psutil

    percent = free = None
    with suppress(OSError, AttributeError):  # not every system reports a battery
        battery = psutil.sensors_battery()
        if battery and not battery.power_plugged:
            percent = round(battery.percent)
    with suppress(OSError):
        free = shutil.disk_usage(folder).free // 1_000_000
    return Supplies(percent, free)
