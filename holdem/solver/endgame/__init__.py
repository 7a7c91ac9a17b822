"""Turns and rivers between two players, solved by counterfactual regret minimisation (CFR).

`solve.solve` is exact, over every holding. `river.solve_river` is quick enough to play by.
"""
