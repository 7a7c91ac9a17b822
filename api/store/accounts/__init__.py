"""Accounts and their tokens, and what an operator needs: listing, erasing, pruning and copying."""
