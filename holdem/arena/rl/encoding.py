"""A Hand as numbers, and a number as an action.

Both go by the API's Hand, so a policy that was trained here can play anywhere that a bot can.
"""

from itertools import accumulate
from math import prod
from operator import index
from typing import Any, SupportsIndex, TypeAlias, cast, get_args

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK
from holdem.errors import InvalidInput
from holdem.hand.actions import STREETS, ActionType

Hand: TypeAlias = dict[str, Any]
Numbers: TypeAlias = NDArray[np.float32]

ACTIONS = ("fold", "check_or_call", "min", "half_pot", "pot", "max")
_TYPES = get_args(ActionType)
_BOARD = {"flop": slice(0, 3), "turn": slice(3, 4), "river": slice(4, 5)}


class Encoding:
    """For a table of so many seats. Seats are counted from the viewer's, clockwise, and chips are
    shares of the largest stack, so every number is from 0 to 1.
    """

    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._remembered = 5 * seats  # actions in a round, which is all that fixed-limit can have
        self._shapes: dict[str, tuple[int, ...]] = {
            **dict.fromkeys(("hole", *_BOARD), (len(DECK),)),
            "street": (len(STREETS),),
            **dict.fromkeys(("button", "to_act", "folded", "stack", "bet", "committed"), (seats,)),
            "pot": (1,),
            "to_call": (1,),
            "history": (len(STREETS), self._remembered, seats + len(_TYPES) + 1),
        }
        self._starts = list(accumulate(map(prod, self._shapes.values()), initial=0))
        self.size = self._starts.pop()

    def parts(self, observation: Numbers) -> dict[str, Numbers]:
        """An observation's pieces by name, each in its own shape. They share its memory."""
        return {
            name: observation[start : start + prod(shape)].reshape(shape)
            for (name, shape), start in zip(self._shapes.items(), self._starts, strict=True)
        }

    def observe(self, hand: Hand) -> dict[str, NDArray[Any]]:
        if len(hand["seats"]) != self._seats:
            raise InvalidInput(
                "hand", f"This environment has {self._seats} seats, not {len(hand['seats'])}."
            )
        observation = np.zeros(self.size, np.float32)
        part = self.parts(observation)
        own = hand["you"]["seat"]
        seats = sorted(hand["seats"], key=lambda seat: (seat["seat"] < own, seat["seat"]))
        deepest = max(seat["starting_stack"] for seat in seats)

        part["hole"][[CARD_ID[card] for card in seats[0]["cards"]]] = 1
        for street, cards in _BOARD.items():
            for card in hand["board"][cards]:
                part[street][CARD_ID[card]] = 1
        part["street"][STREETS.index(hand["street"])] = 1
        for place, seat in enumerate(seats):
            part["button"][place] = seat["seat"] == hand["button"]
            part["to_act"][place] = seat["seat"] == hand["to_act"]
            part["folded"][place] = seat["status"] == "folded"
            part["stack"][place] = (seat["starting_stack"] - seat["committed"]) / deepest
            part["bet"][place] = seat["bet"] / deepest
            part["committed"][place] = seat["committed"] / deepest
        part["pot"][0] = hand["pot"] / deepest / self._seats
        part["to_call"][0] = sum(each.get("amount", 0) for each in hand["legal_actions"]) / deepest
        self._fill_history(part["history"], hand, [seat["seat"] for seat in seats], deepest)
        mask = np.array([action is not None for action in _actions(hand)], np.int8)
        return {"observation": observation, "action_mask": mask}

    def action(self, hand: Hand, number: object) -> dict[str, Any]:
        """As the API takes it."""
        allowed = {n: action for n, action in enumerate(_actions(hand)) if action}
        try:
            return allowed[index(cast(SupportsIndex, number))]
        except (KeyError, TypeError):
            message = f"The action mask allows {list(allowed)}, not {number!r}."
            raise InvalidInput("action", message) from None

    def _fill_history(self, history: Numbers, hand: Hand, order: list[int], deepest: int) -> None:
        for street, rows in zip(STREETS, history, strict=True):
            actions = [action for action in hand["actions"] if action["street"] == street]
            for row, action in zip(rows, actions[-self._remembered :], strict=False):
                row[order.index(action["seat"])] = 1
                row[self._seats + _TYPES.index(action["type"])] = 1
                row[-1] = action["to"] / deepest


def _actions(hand: Hand) -> list[dict[str, Any] | None]:
    """By number. Where two sizes come to the same chips, only one is offered."""
    actions: list[dict[str, Any] | None] = [None] * len(ACTIONS)
    for place, legal in enumerate(hand["legal_actions"]):
        if "min" not in legal:
            actions[place] = {"type": legal["type"]}
            continue
        least, most, presets = legal["min"], legal["max"], legal["presets"]
        # The later name wins: an all-in is `max` even if it is under a pot.
        numbers = {presets["pot"]: 4, presets["half_pot"]: 3, most: 5, least: 2}
        for to, number in numbers.items():
            actions[number] = {"type": legal["type"], "to": to}
    return actions
