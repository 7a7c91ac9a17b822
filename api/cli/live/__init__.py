"""`holdem play`, a client of the service that uses the public API and nothing else."""
