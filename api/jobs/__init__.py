"""Work that is too slow for a transaction, and the pool of child processes that does it."""
