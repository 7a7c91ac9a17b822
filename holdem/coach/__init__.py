"""What to do, why, and what a move cost. The coach sees a hand only as its player saw it.

`answers`, `questions` and `turns` are light. The rest loads the solver.
"""
