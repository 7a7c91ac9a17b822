"""Odds: ranges, equity, draws, all-ins and ICM."""
