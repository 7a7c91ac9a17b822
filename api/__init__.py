"""The REST service. Its interface is the routes and the `holdem` command, not these modules."""
