"""One hand: forced bets, betting, pots and the showdown, with its record and its view."""
