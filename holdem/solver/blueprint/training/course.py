"""One game's training, from a seed to its tables, in epochs that can be taken up again."""

import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any, TypeVar, cast

import numpy as np
from msgspec import Struct

from holdem.solver.blueprint.buckets import GRADES, TEXTURES, bucket_counts
from holdem.solver.blueprint.situations import Game
from holdem.solver.blueprint.tables import FOLDER, Tables
from holdem.solver.blueprint.training import graph
from holdem.solver.blueprint.training.boards import RANK, Boards, deal_boards, typical_strengths
from holdem.solver.blueprint.training.export import export
from holdem.solver.blueprint.training.mccfr import CELL, train
from holdem.solver.showdowns import Strengths

T = TypeVar("T")

_EPOCHS_A_SAVE = 20


class Course(Struct, frozen=True):
    game: Game
    epochs: int
    seed: int
    checkpoints: Path  # folders
    out: Path = FOLDER
    deals: int = 200_000  # in an epoch
    boards: int = 12_000
    depths: dict[int, int] | None = None

    @property
    def textures(self) -> int:
        return TEXTURES if self.game.heads_up else 1

    def complete(self) -> Path:
        """Train, telling how far it has got, and write the tables."""
        for done in self.run():
            print(f"{self.game.name}: epoch {done} of {self.epochs}", file=sys.stderr)
        return self.tables().write(self.game, self.out)

    def run(self) -> Iterator[int]:
        """Yields the number of epochs done. More epochs go on from where fewer ended."""
        _, boards = self.cards()
        tree, counts = self._graph(), bucket_counts(self.textures)
        # This drops the textures, for a game that does without.
        boards.holdings[:, :, :RANK] %= np.array(counts, np.int16)
        shape = max(counts), len(tree.situations)
        done, cells = self._load("sums") or (0, np.zeros(shape, CELL))
        cells = cells.copy()  # NumPy asks for huge pages, which pickle does not
        yield done
        for epoch in range(done + 1, self.epochs + 1):
            random = np.random.default_rng([self.seed, epoch])
            roots = random.choice(tree.roots, self.deals, p=tree.shares)
            seed = random.integers(2**32)
            train(tree.nodes, roots, tree.seats, cells, *boards, float(epoch), seed)
            if epoch % _EPOCHS_A_SAVE == 0 or epoch == self.epochs:
                _save(self._path("sums"), (epoch, cells))
            yield epoch

    def tables(self) -> Tables:
        done, cells = self._load("sums")
        return export(self._graph(), cells, self.cards()[0], self.textures, weight=done**2 / 3)

    def cards(self) -> tuple[dict[int, Strengths], Boards]:
        """The typical strengths and the pool of boards, which all games share."""

        def make() -> tuple[dict[int, Strengths], Boards]:
            random = Random(self.seed)
            samples = self.boards // 30
            typical = {cards: typical_strengths(cards, samples, random) for cards in GRADES}
            return typical, deal_boards(self.boards, typical, random)

        return _kept(self.checkpoints / f"cards-{self.seed}.pickle", make)

    def _graph(self) -> graph.Graph:
        depths = self.depths or graph.DEPTHS
        return _kept(self._path("graph"), lambda: graph.build(self.game, depths))

    def _load(self, name: str) -> Any:
        path = self._path(name)
        return pickle.loads(path.read_bytes()) if path.exists() else None

    def _path(self, name: str) -> Path:
        return self.checkpoints / f"{self.game.name}-{self.seed}-{name}.pickle"


def _kept(path: Path, make: Callable[[], T]) -> T:
    if not path.exists():
        _save(path, make())
    return cast(T, pickle.loads(path.read_bytes()))


def _save(path: Path, value: object) -> None:
    """Whole or not at all, however the training is stopped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_suffix(".part")
    part.write_bytes(pickle.dumps(value))
    part.replace(path)
