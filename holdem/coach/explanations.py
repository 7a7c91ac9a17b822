"""Why a move is recommended, in two sentences: how the hand stands, and what follows from that.

Each reason is given only where the numbers bear it out.
"""

from holdem.coach import words
from holdem.coach.facts import Facts
from holdem.coach.words import capital, count, percent
from holdem.equity.starting_hands import starting_hand
from holdem.hand.actions import Move

_STRONG, _WEAK = 0.6, 0.35  # as equity against one opponent
_NEAR = 0.05  # of equity to the price
_SHORT = 15  # big blinds


def explain(facts: Facts, move: Move) -> str:
    if not facts.view.board and not facts.wagers and not facts.is_last_bet:
        standing, reason = _starting_hand(facts), _to_open(facts, move)
    else:
        reasons = {"fold": _to_fold, "check": _to_check, "call": _to_call}
        standing = _against_the_ranges(facts)
        reason = reasons[move.type](facts) if move.to is None else _to_wager(facts, move)
    return f"{capital(standing)}. {capital(words.order(facts, move))}: {reason}."


def _starting_hand(facts: Facts) -> str:
    hand, limpers = starting_hand(facts.cards), sum(a.type == "call" for a in facts.round)
    place = f"is in the best {percent(max(hand.percentile, 0.01))}"
    if hand.percentile > 0.5:
        place = "is in the weaker half"
    company = [f"{count(limpers, 'caller')} ahead of you"] * bool(limpers)
    company += [f"{count(facts.behind, 'player')} still to act"] * bool(facts.behind)
    return (
        f"{hand.name} {place} of starting hands, and you are {words.where(facts.own.position)}"
        + (f" with {' and '.join(company)}" if company else "")
    )


def _to_open(facts: Facts, move: Move) -> str:
    """Before the flop, when nobody has raised."""
    blinds = facts.depth / facts.view.big_blind
    if move.type == "check":
        return "you can see the flop for free, and a raise would gain little or nothing"
    if move.type == "call":
        return f"that is a cheap way to play for a pot of {facts.pot:,}"
    if move.type == "fold":
        if facts.behind >= 3:
            return "with so many players to come, one of them too often has a better hand"
        return "from this seat it does not win enough to pay for the chips that it puts in"
    if facts.own.bet + facts.chips_for(move) >= facts.depth and blinds <= _SHORT:
        return (
            f"with only {blinds:.0f} big blinds at stake, this either takes the {facts.pot:,} "
            "in the pot at once or sees all five cards"
        )
    if facts.is_good_start:
        return "it is good enough to build a pot with, and everyone may fold"
    edge = ", and if not you act last after the flop" if facts.has_position else ""
    return f"you may take the {facts.pot:,} in the pot at once{edge}"


def _against_the_ranges(facts: Facts) -> str:
    view, rivals = facts.view, facts.rivals
    against = "the hands that their betting suggests"
    if not rivals:
        against = "the hands that are likely to play"
    elif len(rivals) == 1:
        (rival,) = rivals
        against = f"what {words.who(rival.position)} is likely to hold{_after(facts, rival.seat)}"
        if not view.board:
            width = words.width(facts.ranges[rival.seat])
            like = "almost any two cards" if width > 0.8 else f"about {percent(width)} of hands"
            against += f" ({like})"
    later = " and anyone who joins in" if rivals and len(rivals) < len(facts.opponents) else ""
    return (
        f"with {words.hand(facts)}, you would win {percent(facts.equity)} of showdowns "
        f"against {against}{later}"
    )


def _after(facts: Facts, seat: int) -> str:
    """An opponent's latest action."""
    for action in reversed(facts.view.actions):
        if action.seat == seat:
            played = "going all-in" if action.all_in else words.GERUNDS[action.type]
            when = "before the flop" if action.street == "preflop" else f"on the {action.street}"
            return f" after {played}" + f" {when}" * (action.street != facts.view.street)
    return ""


def _price(facts: Facts) -> str:
    return f"at pot odds of {facts.call:,} to win {facts.pot:,} a call needs {percent(facts.price)}"


def _points_to_spare(facts: Facts) -> int:
    """Between the two percentages as they are written, so that the words agree with them."""
    return round(100 * facts.equity) - round(100 * facts.price)


def _to_fold(facts: Facts) -> str:
    if _points_to_spare(facts) < 0:
        return f"{_price(facts)}, which is more than you have"
    if facts.risk_premium(facts.call) > 1.1:
        why = (
            "in a tournament the chips that you could lose are worth more than those you could win"
        )
    elif not facts.is_last_bet:
        place = "" if facts.has_position else ", and you don't act last"
        why = f"more bets are likely to come, which this hand can seldom stand{place}"
    elif facts.behind:
        why = f"{count(facts.behind, 'player')} behind you may have you beaten as well"
    else:
        why = "that is too near to tell, and a call gains next to nothing"
    return f"{_price(facts)}, but {why}"


def _to_call(facts: Facts) -> str:
    if _points_to_spare(facts) > 0:
        if facts.wager and _is_strong(facts):
            return (
                f"{_price(facts)}, so you have plenty, "
                "and a call keeps in the worse hands that a raise might drive out"
            )
        return f"{_price(facts)}, and you have more than that"
    if facts.has_side_pot and facts.is_multiway:
        return f"{_price(facts)}, but you can win a side pot without beating everyone"
    if not facts.is_last_bet and _points_to_spare(facts) < 0:
        return f"{_price(facts)}, but you can win more on later streets when your hand improves"
    if facts.equity > facts.price - _NEAR:
        return f"{_price(facts)}, so it is close either way"
    return (
        f"{_price(facts)}, so it only pays if others call too, or if they bluff more than assumed"
    )


def _to_check(facts: Facts) -> str:
    ends_it = not facts.behind
    if facts.is_certain_split:
        return "everyone has the same hand, so a showdown splits the pot"
    if _is_strong(facts):
        if ends_it and facts.view.street == "river":
            return f"{_lead(facts)}, but too few worse hands would call a bet"
        if ends_it:
            return f"{_lead(facts)}, and a free card keeps worse hands in"
        return f"{_lead(facts)}, and a check gives worse hands the chance to bet"
    if facts.outs:
        if ends_it:
            return "you get the next card for free, and it may complete your draw"
        return "try to see the next card cheaply, as it may complete your draw"
    if facts.equity >= _as_against_many(facts, _WEAK):
        return "a middling hand gains little by betting, since the hands that call are often better"
    return "that is too little to bet for value, and a bluff would gain little or nothing"


def _to_wager(facts: Facts, move: Move) -> str:
    chips, is_river = facts.chips_for(move), facts.view.street == "river"
    if facts.is_certain_split:
        return "everyone has the same hand, so you can't lose, and gain only if someone folds"
    if _is_strong(facts) or (facts.equity > 0.5 and not is_river):
        if facts.outs and facts.equity <= 0.5:
            return f"{_lead(facts)}, so your draw gains from a larger pot"
        pay = "worse hands can pay you off" if is_river else "worse hands should pay to stay in"
        return f"{_lead(facts)}, and {pay}"
    if any(rival.status == "all_in" for rival in facts.rivals):
        return "that may drive out the others, though you still have to beat whoever is all-in"
    if facts.outs:
        return "you win at once if they fold, and can still complete your draw if they call"
    if facts.equity >= _as_against_many(facts, _WEAK):
        if is_river:
            return "some worse hands will call, and some better ones may fold"
        return f"you take the {facts.pot:,} at once if they fold, and can still win if they call"
    needed = percent(chips / (chips + facts.pot))
    folding = "everyone folds" if facts.is_multiway else "they fold"
    return (
        f"this is a bluff that risks {chips:,} to win {facts.pot:,}, "
        f"so it pays at once if {folding} over {needed} of the time"
    )


def _lead(facts: Facts) -> str:
    if facts.has_the_nuts:
        return "no hand is ahead of yours"
    return "you are the favourite" if facts.equity > 0.5 else "that is more than your share"


def _is_strong(facts: Facts) -> bool:
    return facts.equity >= _as_against_many(facts, _STRONG)


def _as_against_many(facts: Facts, equity: float) -> float:
    """What a hand with so much against one opponent has against all who are in the pot."""
    return 1 / (1 + max(len(facts.rivals), 1) * (1 / equity - 1))
