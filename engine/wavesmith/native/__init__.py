"""Python's side of the native engine in engine/native: its tables, its build steps, and a binding for the gates."""

LIBRARY = "build/native/libwavesmith.so"
"""From the project's root."""
LOWERING = "build/native/libwavesmith-lowering.so"
"""The same objects without the launcher's, which is all that the parity gate needs. Building it fetches nothing."""
RECORDS = "records.hpp"
"""The header that `records.generate` gives the text of."""
