"""Computer players. They decide from one seat's view and a random source, and from nothing else."""
