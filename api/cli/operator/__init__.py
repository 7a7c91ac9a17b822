"""The operator's commands. They work on the database itself, whether or not a server is running."""
