"""What a shark learns of each player: tendencies before the flop, and a manner after it."""
