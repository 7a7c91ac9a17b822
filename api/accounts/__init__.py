"""Accounts, and what an operator does to a club: the work that spans many tables."""
