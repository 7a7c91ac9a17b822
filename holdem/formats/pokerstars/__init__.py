"""PokerStars' text, which trackers and replayers import."""

from holdem.formats.pokerstars.writer import write

__all__ = ["write"]
