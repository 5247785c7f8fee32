"""What goldens, parity and numerics check, on any project's catalog. docs/gates.md is the manual."""
