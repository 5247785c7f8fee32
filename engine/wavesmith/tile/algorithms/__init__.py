"""What is built from the other verbs: reductions, scans, row sweeps and the order of tiles."""
