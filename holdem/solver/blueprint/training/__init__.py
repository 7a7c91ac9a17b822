"""Makes the blueprints. It needs numba, which comes with the extra `train`."""
