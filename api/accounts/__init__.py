"""Accounts and tokens, and the operator's work that spans many tables."""
