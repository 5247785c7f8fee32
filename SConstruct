import sys

sys.path.insert(0, Dir("engine").abspath)  # Always this checkout's engine, whatever is installed.

from wavesmith_rules import catalog

catalog()
