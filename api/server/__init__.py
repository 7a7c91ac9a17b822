"""The processes that serve: gunicorn and its workers, their logs and their metrics."""
