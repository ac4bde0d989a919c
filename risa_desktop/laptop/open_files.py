"""A Mac starts a program with 256 open files, fewer than its servers admit connections."""

import sys
from contextlib import suppress

_WANTED = 4096  # three servers at their limits, the databases and the backups


def allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED if most == resource.RLIM_INFINITY else min(_WANTED, most)
        if 0 <= now < wanted:
            with suppress(ValueError, OSError):  # a small evening runs as it is
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
