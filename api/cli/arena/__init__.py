"""What `simulate`, `compare` and `play` share: their options, and how results are shown."""
