"""The trained tables as they are stored: a file for each game, in NumPy's own format."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from holdem.solver.blueprint.menu import FOLD
from holdem.solver.blueprint.situations import Game

FOLDER = Path(__file__).with_name("trained")

PARTS = 24  # frequencies are whole numbers of these
_UNKNOWN = 255


class Tables(NamedTuple):
    """A situation has a run of cells, one for each bucket. A cell is a column of the last two."""

    flop: NDArray[np.float32]  # the typical strengths
    turn: NDArray[np.float32]
    river: NDArray[np.float32]
    lines: NDArray[np.bytes_]  # by situation, as are the next three
    depths: NDArray[np.float32]
    sizes: NDArray[np.float32]
    first_cells: NDArray[np.int32]  # and then the number of all cells
    frequencies: NDArray[np.uint8]  # a row for each move
    losses: NDArray[np.uint8]

    @classmethod
    def read(cls, game: Game, folder: Path = FOLDER) -> Self:
        with np.load(folder / f"{game.name}.npz") as stored:
            return cls(**stored)

    def write(self, game: Game, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{game.name}.npz"
        np.savez_compressed(path, **self._asdict())
        return path


def to_losses(values: NDArray[np.float64]) -> NDArray[np.uint8]:
    """How far each move falls short of the best, in a byte that is finest near zero.

    A fold is always worth nothing, so its loss says what the best move is worth.
    """
    losses = np.nanmax(values, axis=-1, keepdims=True) - values
    stored: NDArray[np.uint8] = np.nan_to_num(
        10 * np.arcsinh(8 * losses) + 0.5, nan=_UNKNOWN
    ).astype(np.uint8)
    return stored


def to_values(stored: NDArray[np.uint8]) -> NDArray[np.float64]:
    losses = _LOSSES[stored]
    values: NDArray[np.float64] = losses[:, FOLD, None] - losses
    return values


_LOSSES = np.append(np.sinh(np.arange(_UNKNOWN) / 10) / 8, np.nan)
