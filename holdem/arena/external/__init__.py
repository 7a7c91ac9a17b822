"""Users' own bots. Each runs in a process of its own, so that a crash or a hang is only a fault."""
