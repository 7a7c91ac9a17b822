"""The one way to decide a spot, which the coach, the expert and the shark all use.

`analyse.analyse` is the way in. `limit` is light; the rest loads NumPy.
"""
