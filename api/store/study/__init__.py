"""What a player studies: the list of their own hands, their imports, reviews and drills."""
