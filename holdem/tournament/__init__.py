"""A tournament: its levels, its seating and its places. It reacts to the hands that tables end."""
