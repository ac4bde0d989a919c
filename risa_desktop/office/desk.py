from risa_desktop.office.requests.desk import *  # noqa: F403
