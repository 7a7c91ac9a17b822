"""The environment: an episode is a hand, and its reward is the big blinds won."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, get_args

import msgspec
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from holdem.arena.api_json import hand_json
from holdem.arena.entrants import ENTRANTS
from holdem.arena.match import start_hand, view_for
from holdem.arena.options import MAX_STACK
from holdem.arena.rl.encoding import ACTIONS, Encoding
from holdem.bots.styles import require_playable
from holdem.errors import InvalidInput, NotFound
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import MAX_SEATS
from holdem.hand.structures import Stakes, Structure
from holdem.limits import require_one_of
from holdem.players import Player
from holdem.statistics.tally import Tally, add_hand


class HoldemEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "holdem_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        agents: int,
        opponents: Sequence[str],
        structure: Structure,
        stack: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if not (type(agents) is int and agents > 0 and 2 <= agents + len(opponents) <= MAX_SEATS):
            raise InvalidInput(
                "agents", f"Seat 2 to {MAX_SEATS} players, with an agent among them."
            )
        if not (type(stack) is int and 2 <= stack <= MAX_STACK):
            raise InvalidInput("stack", f"Give a stack of 2 to {MAX_STACK:,} big blinds.")
        for opponent in opponents:
            require_one_of("opponents", opponent, tuple(ENTRANTS))
            require_playable(opponent, "opponents")
        require_one_of("structure", structure, get_args(Structure))
        if render_mode is not None:
            require_one_of("render_mode", render_mode, tuple(self.metadata["render_modes"]))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{n}" for n in range(agents)]
        names = [*self.possible_agents, *opponents]
        self.encoding = Encoding(len(names))
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(ACTIONS))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, 1, (self.encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
        self._stakes, self._stack = Stakes(structure), stack
        self._players = [Player(f"{n:020x}", name, None) for n, name in enumerate(names, 1)]
        self._agents = dict(zip(self.possible_agents, self._players, strict=False))
        self._dealt: Hand | None = None
        self._begin(seed=None)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal until an agent has a turn. The info's `unasked` has what earlier deals won."""
        if seed is not None:
            self._begin(int(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {"unasked": []} for agent in self.agents}
        self._deal()
        while not self._play_to_an_agent():
            for agent in self.agents:
                self.infos[agent]["unasked"].append(self._winnings(agent))
            self._deal()

    def step(self, action: int | None) -> None:
        hand, agent = self._hand, self.agent_selection
        if hand.record.complete:
            self._was_dead_step(action)
            return
        hand.act(Move(**self.encoding.action(self.hand(agent), action)))
        if not self._play_to_an_agent():
            self.rewards = {each: self._winnings(each) for each in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        return self.encoding.observe(self.hand(agent))

    def hand(self, agent: str) -> dict[str, Any]:
        """The Hand, as the API would show it to an agent."""
        view = view_for(self._hand, self._agents[agent])
        hand: dict[str, Any] = msgspec.json.decode(hand_json(view))
        return hand

    def render(self) -> str | None:
        """With every card face up, so it is for people and not for agents."""
        record = self._hand.record
        lines = [" ".join([f"Hand {record.number}, pot {record.pot}:", *record.board])]
        for seat in record.seats.values():
            did = ", ".join(each.type for each in record.actions if each.seat == seat.seat)
            turn, cards = ">" if seat.seat == record.to_act else " ", " ".join(seat.cards or ())
            lines.append(f"{turn} {seat.name:<17}{seat.position:<12}{cards}{seat.stack:>7}  {did}")
        text = "\n".join(line.rstrip() for line in lines)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        self._dealt = None

    @property
    def _hand(self) -> Hand:
        if self._dealt is None:
            raise NotFound("No hand has been dealt. Call reset() first.")
        return self._dealt

    def _begin(self, seed: int | None) -> None:
        """Opponents remember how everyone has played, until a seed makes them strangers again."""
        self._random, self._number = Random(seed), 0
        self._tallies = {player.player_id: Tally() for player in self._players}

    def _deal(self) -> None:
        seated = dict(enumerate(self._random.sample(self._players, len(self._players))))
        deal = Deal.shuffled(list(seated), self._random)
        # Apart from the deck's, so that a seed deals the same cards however they are played.
        self._bot_random = Random(self._random.getrandbits(64))
        self._number += 1
        self._dealt = start_hand(self._stakes, self._stack, seated, deal, self._number)

    def _play_to_an_agent(self) -> bool:
        """False if the hand ends first."""
        hand = self._hand
        seats = hand.record.seats
        reads = {number: self._tallies[seat.player_id] for number, seat in seats.items()}
        while hand.to_act is not None:
            seat = seats[hand.to_act]
            if seat.name in self._agents:
                self.agent_selection = seat.name
                return True
            hand.act(ENTRANTS[seat.name](view_for(hand, seat), reads, self._bot_random))
        add_hand(hand.record, reads)
        return False

    def _winnings(self, agent: str) -> float:
        seat = self._hand.record.seat_of(self._agents[agent].player_id)
        assert seat
        return (seat.stack - seat.starting_stack) / self._stakes.big_blind
