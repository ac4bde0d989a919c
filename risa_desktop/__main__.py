import sys

from risa_desktop.cli import main

sys.exit(main())
