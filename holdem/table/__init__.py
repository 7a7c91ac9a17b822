"""A table: the dealer, who knows seats, blinds and clocks, and the policy of a cash table."""
