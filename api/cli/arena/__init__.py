"""`holdem simulate` and `holdem compare`, with the options and output that `holdem play` shares."""
