"""python -m tests.benchmarks [NAME…] prints every ratio, and fails if one misses its limit."""

import sys
from importlib import import_module

NAMES = (
    "startup",
    "pages",
    "pauses",
    "charts",
    "moves",
    "frames",
    "camera",
    "poker",
    "holograms",
    "network",
    "phones",
    "copies",
    "guest_import",
    "scale",
    "finale",
)

if not set(sys.argv[1:]) <= set(NAMES):
    sys.exit(f"choose from: {' '.join(NAMES)}")
print("| what | measured | baseline | ratio | limit |\n| --- | --- | --- | --- | --- |")
missed = 0
for name in sys.argv[1:] or NAMES:
    for ratio in import_module(f"tests.benchmarks.{name}").measure():
        print(ratio, flush=True)
        missed += not ratio.holds
sys.exit(bool(missed))
