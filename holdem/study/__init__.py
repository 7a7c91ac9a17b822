"""A player's own hands, played here or imported: their results, their leaks, and drills.

`dealing` and `files` load NumPy, and the rest do not.
"""
