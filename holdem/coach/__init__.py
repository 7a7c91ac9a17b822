"""What to do, why, and what a move cost. The coach sees a hand only as its player saw it.

`decisions` has `recommend`, `review` and `range_strategy`. Only `answers` loads without NumPy.
"""
