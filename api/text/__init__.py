"""Draws replies for a terminal.

It works from the JSON reply alone, like any other client, so it can show no more than that does.
"""
