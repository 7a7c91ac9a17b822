"""The arena: many hands among bots of any kind, to measure how they play and who wins."""
