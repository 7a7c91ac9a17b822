"""Strategies that were trained beforehand, for a game made small enough to solve.

Hands with much the same betting share a situation, holdings of much the same strength share a
bucket, and there are five moves to choose from.
"""
