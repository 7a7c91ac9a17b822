"""The SQL that only accounts and an operator need: listing, erasing, pruning and copying."""
