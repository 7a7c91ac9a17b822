"""How players play: a tracker's statistics, and what computer players learn of their opponents."""
