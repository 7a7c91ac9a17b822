"""Poker Hand History, a TOML format: https://github.com/uoftcprg/phh-std."""

from holdem.formats.phh.writer import write

__all__ = ["write"]
