"""The OpenAPI contract: what flask-smorest makes of the routes and schemas, and what we add."""
