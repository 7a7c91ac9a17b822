"""Game theory: ranges, betting trees, and the strategies that solve them."""
