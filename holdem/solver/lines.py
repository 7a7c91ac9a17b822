"""Reads a way through a tree, such as ["check", "bet 182", "call", "8c"], and the locks on it."""

import re
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from holdem.cards import CARD_PATTERN, Card, parse_cards
from holdem.equity.holdings import HOLDINGS
from holdem.equity.ranges import parse_range
from holdem.errors import InvalidInput
from holdem.hand.actions import BOARD_SIZES, Move
from holdem.solver.postflop import ByMove
from holdem.solver.request import Lock
from holdem.solver.tree import Decision, Line

Steps: TypeAlias = tuple[Move | Card, ...]

_WAGER = re.compile(r"(bet|raise)(?:to)?([0-9]{1,18})?")


def written(step: Move | Card) -> str:
    if isinstance(step, str):
        return step
    return step.type if step.to is None else f"{step.type} {step.to}"


def street_starts(steps: Steps) -> list[int]:
    """The numbers of steps after which a street's betting begins."""
    dealt = [isinstance(step, str) for step in steps]
    return [0, *(n + 1 for n, card in enumerate(dealt) if card and not any(dealt[n + 1 : n + 2]))]


def last_moves(steps: Steps) -> Line:
    return tuple(step for step in steps[street_starts(steps)[-1] :] if isinstance(step, Move))


class LineReader:
    def __init__(self, root: Decision, board: Sequence[Card], stack: int) -> None:
        self._root, self._board, self._stack = root, board, stack

    def follow(self, texts: Sequence[str]) -> tuple[Steps, Decision]:
        """The steps as they are meant, and the decision that they lead to."""
        node, board = self._root, list(self._board)
        steps: Steps = ()
        for text in texts:
            if len(board) < BOARD_SIZES[node.street]:
                if not re.fullmatch(CARD_PATTERN, text.strip()):
                    raise _refusal(steps, f"a card is dealt. Give one such as 8c, not {text!r}.")
                board += parse_cards([text.strip()], "line", board)
                steps += (board[-1],)
                continue
            steps += (move := self._move(node, text, steps),)
            child = node.child(move)
            if not isinstance(child, Decision):
                raise _refusal(steps, "nobody has a decision left. End the line sooner.")
            node = child
        if len(board) < BOARD_SIZES[node.street]:
            raise _refusal(steps, "a card is dealt. Add one to the line, such as 8c.")
        return steps, node

    def locks(self, locks: Sequence[Lock]) -> dict[Steps, ByMove]:
        found: dict[Steps, ByMove] = {}
        for index, lock in enumerate(locks):
            try:
                steps, node = self.follow(lock.line)
                board = [*self._board, *(step for step in steps if isinstance(step, str))]
                often = found.setdefault(steps, np.zeros((len(node.moves), len(HOLDINGS))))
                for action, text in lock.ranges.items():
                    move = self._move(node, action, steps)
                    often[node.moves.index(move)] += parse_range(text, board)
                _check_weights(often)
            except InvalidInput as error:
                raise InvalidInput("locks", f"At index {index}: {error}") from None
        return found

    def _move(self, node: Decision, text: str, before: Steps) -> Move:
        """A wager needs no amount where there is only one, and "all-in" may be a call."""
        word = re.sub(r"[-_\s]", "", text.lower())
        if wager := _WAGER.fullmatch(word):
            meant = [each for each in node.moves if each.type == wager[1]]
            meant = [each for each in meant if not wager[2] or each.to == int(wager[2])]
        elif word == "allin":
            meant = [m for m in node.moves if node.child(m).paid[node.player] == self._stack]
        else:
            meant = [each for each in node.moves if each.type == word]
        if len(meant) != 1:
            actions = ", ".join(map(written, node.moves))
            raise _refusal(before, f"the tree has no {text!r}. Its actions are: {actions}.")
        return meant[0]


def _check_weights(often: ByMove) -> None:
    totals = often.sum(axis=0)
    if totals.max() > 1.001:  # frequencies that are copied from a reply have been rounded
        low, high = HOLDINGS[totals.argmax()]
        raise InvalidInput(
            "locks", f"The weights of {high}{low} add up to {totals.max():g}. The most is 1."
        )
    often /= np.maximum(totals, 1)


def _refusal(steps: Steps, problem: str) -> InvalidInput:
    where = f"After {', '.join(map(written, steps))}" if steps else "At the first decision"
    return InvalidInput("line", f"{where}, {problem}")
