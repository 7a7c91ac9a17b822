"""What requests and replies look like. The OpenAPI contract is generated from these."""
