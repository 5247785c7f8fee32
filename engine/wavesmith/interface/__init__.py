"""The one description of a kernel's interface: what a caller passes, what must hold, and what is launched.

Tracing makes these records, a manifest stores them, and the launchers and the gates read them. The C++ launcher's
structures are generated from them. docs/bundles.md describes the format.
"""
