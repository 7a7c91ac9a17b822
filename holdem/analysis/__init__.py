"""Odds and statistics: starting hands, draws, equity and advice."""
