def act(hand):
    legal = {action["type"] for action in hand["legal_actions"]}
    if not legal:
        return None  # a complete hand, to learn from
    me = next(seat for seat in hand["seats"] if seat["seat"] == hand["you"]["seat"])
    ranks = [card[0] for card in me["cards"]]
    board = [card[0] for card in hand["board"]]
    paired = ranks[0] == ranks[1] or any(rank in board for rank in ranks)
    if paired and "bet" in legal:
        return {"type": "bet", "size": "pot"}
    if "check" in legal:
        return {"type": "check"}
    return {"type": "call" if paired or not board else "fold"}
