"""Work that is too slow for a transaction, so a child process does it: thinking and counting."""
