"""A table's seats, blinds and clocks. `cash` adds what only a cash table has."""
