"""A player made of two dozen thresholds and sizes, and a search that tunes them against one bot."""

from math import exp, log
from random import Random
from statistics import mean, pstdev

from holdem.arena.entrants import StatelessEntrant
from holdem.arena.match import Match
from holdem.bots.spot import Spot
from holdem.equity.draws import draws
from holdem.equity.standing import standing
from holdem.equity.starting_hands import starting_hand
from tests.holdem.bots.luck import first_players_rates

# Shares of hands, chances, and sizes as a share of three pots: so all lie between 0 and 1.
SOUND = {
    "open": 0.7,
    "limp": 0.8,
    "open_size": 0.22,
    "isolate": 0.3,
    "defend": 0.6,
    "reraise": 0.12,
    "reraise_bluffs": 0.05,
    "reraise_size": 0.35,
    "call_reraise": 0.25,
    "four_bet": 0.04,
    "raise_value": 0.94,
    "raise_bluffs": 0.04,
    "flop_value": 0.68,
    "flop_bluffs": 0.3,
    "flop_size": 0.17,
    "flop_call": 0.5,
    "turn_value": 0.76,
    "turn_bluffs": 0.22,
    "turn_size": 0.25,
    "turn_call": 0.62,
    "river_value": 0.8,
    "river_bluffs": 0.2,
    "river_size": 0.27,
    "river_call": 0.7,
}


class Script:
    def __init__(self, knobs):
        self.knobs = knobs

    def __call__(self, view, reads, random):
        spot, luck = Spot(view, reads), random.random()
        return self.postflop(spot, luck) if view.board else self.preflop(spot, luck)

    def preflop(self, spot, luck):
        knobs, place = self.knobs, starting_hand(spot.cards).percentile
        if not spot.wagers:
            if place <= knobs["open" if spot.to_call else "isolate"]:
                return spot.wager(3 * knobs["open_size"])
            return spot.stay() if place <= knobs["limp"] else spot.give_up()
        is_first = spot.wagers == 1 and spot.play_left > 0.8
        raises, calls = ("reraise", "defend") if is_first else ("four_bet", "call_reraise")
        if place <= knobs[raises] or (is_first and luck < knobs["reraise_bluffs"]):
            return spot.wager(3 * knobs["reraise_size"])
        # The dearer the call, the fewer hands make it.
        wanted = knobs[calls] * min(0.3 / spot.price, 1.2) * max(spot.play_left, 0.2)
        return spot.stay() if place <= wanted else spot.give_up()

    def postflop(self, spot, luck):
        knobs, street, board = self.knobs, spot.view.street, spot.view.board
        ahead = standing(spot.cards, board).chance_against(1)
        is_drawing = len({out for draw in draws(spot.cards, board) for out in draw.outs}) >= 8
        size = 3 * knobs[f"{street}_size"]
        if not spot.wagers:
            bluffs = knobs[f"{street}_bluffs"] * (2 if is_drawing else ahead < 0.5)
            bets = ahead >= knobs[f"{street}_value"] or luck < bluffs
            return spot.wager(size) if bets else spot.stay()
        is_first = spot.wagers == 1
        if 1 - ahead <= (1 - knobs["raise_value"]) / spot.wagers**2:
            return spot.wager(size)
        if is_first and spot.play_left > 0.8 and luck < knobs["raise_bluffs"]:
            return spot.wager(size)
        room = (1 - knobs[f"{street}_call"]) * 0.28 / spot.price / spot.wagers
        calls = 1 - ahead <= room * (0.5 + spot.play_left / 2) or (is_drawing and spot.price < 0.33)
        return spot.stay() if calls else spot.give_up()


def tune(target, rounds, pairs, seed, each=map):
    """An evolution strategy. Opposite changes play the same deals, and the better one pulls."""
    random, logits = Random(seed), {name: log(x / (1 - x)) for name, x in SOUND.items()}
    for _ in range(rounds):
        changes = [{name: random.gauss(0, 0.5) for name in logits} for _ in range(pairs)]
        trials = [(target, logits, change, random.getrandbits(32)) for change in changes]
        gaps = list(each(_gap, trials))
        spread = pstdev(gaps) or 1
        for name in logits:
            pulls = (gap * change[name] for gap, change in zip(gaps, changes, strict=True))
            logits[name] += mean(pulls) / spread
    return _knobs(logits)


def _gap(trial):
    target, logits, change, seed = trial
    rates = []
    for sign in (1, -1):
        knobs = _knobs({name: logits[name] + sign * change[name] for name in logits})
        (session,) = Match((StatelessEntrant("script", Script(knobs)), target), 400, seed).sessions
        rates.append(mean(first_players_rates(session)))
    return rates[0] - rates[1]


def _knobs(logits):
    return {name: round(1 / (1 + exp(-logit)), 3) for name, logit in logits.items()}
