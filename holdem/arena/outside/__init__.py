"""Bots that are not ours. Each runs in a process of its own, where it can do the match no harm."""
