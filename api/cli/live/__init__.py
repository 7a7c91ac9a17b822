"""A client of the service, for `holdem play`. It uses the public API and nothing else."""
