from risa_desktop.office.requests.guest_import import *  # noqa: F403
