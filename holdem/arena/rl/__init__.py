"""A PettingZoo environment. Only this folder needs the extra `rl`."""
