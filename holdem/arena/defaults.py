"""The defaults and limits of a match. They are apart so that `holdem --help` loads nothing else."""

SIMULATED_HANDS = 20_000
COMPARED_HANDS = 200_000

# Players meet as strangers at the start of each session. That makes sessions independent, so a
# match comes out the same however they are shared among processes.
SESSION_DEALS = 200

MOVE_SECONDS = 10.0
START_SECONDS = 10.0

MAX_HANDS = 100_000_000
MAX_STACK = 1_000_000  # big blinds
MAX_BLIND = 1_000_000
MAX_SECONDS = 86_400
MAX_WORKERS = 1024
