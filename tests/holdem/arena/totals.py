from holdem.arena.score import Score


def combined(sessions):
    """Add up the scores of a match's sessions, player by player."""
    totals = []
    for scores in sessions:
        totals = totals or [Score(score.player, score.big_blind) for score in scores]
        for total, score in zip(totals, scores, strict=True):
            total.merge(score)
    return totals
