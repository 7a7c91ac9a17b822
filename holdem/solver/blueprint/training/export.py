"""Turns the sums of a training into tables that are small enough to ship."""

import numpy as np
from numpy.typing import NDArray

from holdem.hand.actions import BOARD_SIZES, STREETS
from holdem.solver.blueprint.buckets import bucket_counts
from holdem.solver.blueprint.menu import FOLD, MENU
from holdem.solver.blueprint.tables import PARTS, Tables, to_losses
from holdem.solver.blueprint.training.graph import Graph
from holdem.solver.blueprint.training.mccfr import Records
from holdem.solver.showdowns import Strengths

_SUMS = "played", "tried", "earned"
PLAYED, TRIED, EARNED = range(len(_SUMS))

_LEAST_VISITS = 8  # for each bucket, on average; a situation with fewer is left out
_BORROWED_VISITS = 25
_NOISE = 0.07  # a move that is played less often than this is a leftover of early training


def export(
    graph: Graph, cells: Records, typical: dict[int, Strengths], textures: int, weight: float
) -> Tables:
    """`weight` is what an average visit added to the sums."""
    streets = dict(
        zip(graph.nodes["situation"].tolist(), graph.nodes["street"].tolist(), strict=True)
    )
    likeness = {cards: _likeness(strengths) for cards, strengths in typical.items()}
    kept, frequencies, losses = [], [], []
    for number, situation in enumerate(graph.situations[1:], 1):
        street = streets[number]
        sums = np.stack(
            [cells[name][: bucket_counts(textures)[street], number] for name in _SUMS],
            axis=1,
            dtype=np.float64,
        )
        sums /= weight
        if situation.is_solved_in_play:
            continue
        if sums[:, TRIED].max(axis=1).mean() < _LEAST_VISITS:
            continue
        if cards := BOARD_SIZES[STREETS[street]]:
            sums += _borrowed(sums, likeness[cards])
        with np.errstate(invalid="ignore"):
            values = sums[:, EARNED] / sums[:, TRIED]
        frequencies.append(_frequencies(sums[:, PLAYED], values))
        values[:, FOLD] = 0
        losses.append(to_losses(values))
        kept.append(situation)
    lines, depths, sizes = zip(*kept, strict=True)
    return Tables(
        typical[3],
        typical[4],
        typical[5],
        np.array(textures, np.int8),
        np.array(lines, np.bytes_),
        np.array([float(f"{depth:.2g}") for depth in depths], np.float32),
        np.array(sizes, np.float32),
        np.cumsum([0, *map(len, losses)], dtype=np.int32),
        np.concatenate(frequencies).T.copy(),
        np.concatenate(losses).T.copy(),
    )


def _likeness(typical: Strengths) -> NDArray[np.float64]:
    """Between each two grades: 1 for the same, and falling fast with the distance."""
    distances = np.linalg.norm(typical[:, None] - typical, axis=2).astype(np.float64)
    likeness: NDArray[np.float64] = np.exp(-distances / 0.02)
    return likeness


def _borrowed(sums: NDArray[np.float64], likeness: NDArray[np.float64]) -> NDArray[np.float64]:
    """A few visits' worth from like holdings on all textures, to steady a bucket that had few."""
    textures = len(sums) // len(likeness)
    pooled = np.tensordot(likeness, sums.reshape(textures, -1, *sums.shape[1:]).sum(axis=0), 1)
    played = pooled[:, PLAYED].sum(axis=1, keepdims=True)
    visits = np.maximum(pooled[:, TRIED], 1e-30)
    pooled[:, PLAYED] /= np.maximum(played, 1e-30)
    pooled[:, TRIED] /= visits
    pooled[:, EARNED] /= visits
    return np.tile(pooled * _BORROWED_VISITS, (textures, 1, 1))


def _frequencies(played: NDArray[np.float64], values: NDArray[np.float64]) -> NDArray[np.uint8]:
    """A holding that never came this way takes the move that did best."""
    best = np.eye(len(MENU))[np.nan_to_num(values, nan=-np.inf).argmax(axis=1)]
    best[np.isnan(values).all(axis=1)] = 0
    shares = _normalised(played + best / 2)
    shares[shares < _NOISE] = 0
    parts: NDArray[np.uint8] = np.diff(
        np.rint(_normalised(shares).cumsum(axis=1) * PARTS), prepend=0
    ).astype(np.uint8)
    return parts


def _normalised(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-30)
    return shares
