"""What the schemas are made of."""
