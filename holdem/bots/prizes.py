"""What chips are worth in a tournament."""

from collections.abc import Mapping

from msgspec import Struct

from holdem.equity import icm
from holdem.hand.view import HandView

FEW = 6  # players; with more, the others are taken to have equal stacks, which is much quicker
FOR_ALL_THE_CHIPS = 0.001  # in percent, so chips are still played for when every prize is settled


class Prizes(Struct, frozen=True):
    """As they stood when the table's last hand ended. Anyone may know all of it."""

    payouts: tuple[int, ...]  # the percentages still to be won, the largest first
    remaining: int  # players, at all tables
    chips: int  # at all tables
    elsewhere: tuple[int, ...] | None  # the stacks at other tables; None if they are many

    def bubble_factor(self, stacks: Mapping[int, int], seat: int, rival: int, stake: int) -> float:
        """How many times more it hurts to lose so many chips to a rival than it helps to win them.

        It is 1 in a cash game, and 2 or more for a middling stack just short of the money.
        """
        stake = min(stake, stacks[seat], stacks[rival])
        lost, now, won = (
            self._prize({**stacks, seat: stacks[seat] + gain, rival: stacks[rival] - gain}, seat)
            for gain in (-stake, 0, stake)
        )
        return max((now - lost) / (won - now), 1) if won > now else 1

    def worth(self, stacks: Mapping[int, int]) -> dict[int, float]:
        """By seat, if the table's stacks were these."""
        return {seat: self._worth(stacks, seat) for seat in stacks}

    def scale(self, view: HandView) -> tuple[list[float], list[int]]:
        """For the player to act: gains in prizes over a fold, and the sure chips that equal them.

        It runs from losing the whole stack to winning all that there is to win.
        """
        assert view.to_act is not None
        own = view.seat(view.to_act)
        rivals = [seat for seat in view.seats if seat.status != "folded" and seat is not own]
        share = view.pot / len(rivals)
        at_stake = {
            rival.seat: share + min(rival.stack, max(own.stack + own.bet - rival.bet, 0))
            for rival in rivals
        }
        most = sum(at_stake.values())

        def worth(gain: int) -> float:
            stacks = {seat.seat: seat.stack for seat in view.seats} | {own.seat: own.stack + gain}
            for seat, chips in at_stake.items():
                stacks[seat] = round(stacks[seat] + share - gain * chips / most)
            return self._worth(stacks, own.seat)

        # The steps are finest near 0, where most EVs are.
        gains = sorted({round(end * (n / 8) ** 2) for end in (-own.stack, most) for n in range(9)})
        folded = worth(0)
        return [worth(gain) - folded for gain in gains], gains

    def _worth(self, stacks: Mapping[int, int], seat: int) -> float:
        return self._prize(stacks, seat) + FOR_ALL_THE_CHIPS * stacks[seat] / self.chips

    def _prize(self, stacks: Mapping[int, int], seat: int) -> float:
        own, others = stacks[seat], [stacks[each] for each in stacks if each != seat]
        if self.elsewhere is not None and len(stacks) + len(self.elsewhere) <= FEW:
            rest = [stack for stack in (*others, *self.elsewhere) if stack]
            count = len(rest)
            if own:
                return icm.exact([own, *rest], self.payouts)[0]
        else:
            count = max(self.remaining, len(stacks)) - 1 - others.count(0)
            if own:
                theirs = max(self.chips - own, sum(others))
                return icm.among_equals(own, count, theirs, self.payouts)
        out = 1 + others.count(0)  # those who go out together share their places
        return sum(self.payouts[count : count + out]) / out
