"""Reading what a request sends: its body, its form fields, and its Idempotency-Key."""
