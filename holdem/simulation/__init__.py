"""Many hands among styles and baselines, to measure how they play and who wins."""
