"""The kernel: one pass of counterfactual regret minimisation (CFR) for one player.

Each holding plays each move in proportion to its regret: how much more that move would have won so
far than what was played. The mean of those strategies tends to an equilibrium. A pass goes `down`
a street to find the opponents' reach, pays the showdowns, and comes `up` to learn from them.

`rates` has a row for each street: the share of positive regrets that is kept, that of negative
ones, and the weight of the present strategy in the mean. If that is 0 the mean strategy is played,
and nothing is learnt. See arrays.py for the data.
"""

from numpy import uintp  # an unsigned index needs no check for counting from the end

from holdem.solver.arrays import (
    Ranked,
    Shorts,
    BLOCKED,
    LANES,
    Floats,
    Indexes,
    Round,
    Runouts,
    Scratch,
    Tables,
    Terms,
)
from holdem.solver.jit import compiled, inner
from holdem.solver.simd import add_from_lanes, get, if_positive, load, put, splat, store, to_lanes

_TREMBLE = 1e-6  # in the mean strategy, so that every decision is reached and has values


@compiled
def run_out(
    turn: Round,
    river: Round,
    runouts: Runouts,
    player: int,
    terms: Terms,
    rates: Floats,
    tables: Tables,
    scratch: Scratch,
) -> None:
    """All that follows the first street's `down`, and comes before its `up`."""
    turns, count = runouts.turns, len(runouts.turns)
    for n in range(count):
        if n == 0 or turns[n] != turns[n - 1]:
            down(turn, turns[n], player, rates[1], tables, scratch)
        down(river, runouts.rivers[n], player, rates[2], tables, scratch)
        _pay(runouts.showdowns[n], runouts.weights[n], player, terms, tables, scratch)
        up(river, runouts.rivers[n], player, rates[2], tables, scratch)
        if n == count - 1 or turns[n] != turns[n + 1]:
            up(turn, turns[n], player, rates[1], tables, scratch)


@compiled
def down(
    street: Round, board: int, player: int, rates: Floats, tables: Tables, scratch: Scratch
) -> None:
    rows, decisions, spans = scratch.rows, street.decisions, street.spans
    for other in range(len(spans)):
        width = tables.widths[other]
        if other == player:
            _clear(rows, spans[other, 2], spans[other, 3], width)
            continue
        _play(street, board, other, rates, tables, scratch, rows)
        for d in range(spans[other, 0], spans[other, 1]):
            parent, first, moves = decisions[d, 0], decisions[d, 1], decisions[d, 2]
            lock = street.locked[board, d] if len(street.locked) else 0
            for move in range(moves):
                for i in range(0, width, LANES):
                    often = load(rows, first + move, i)
                    if lock:
                        often *= load(tables.locks, lock + moves, i)
                        often += load(tables.locks, lock + move, i)
                    store(rows, first + move, i, often * load(rows, parent, i))


@compiled
def up(
    street: Round, board: int, player: int, rates: Floats, tables: Tables, scratch: Scratch
) -> None:
    rows, often, decisions, span = (
        scratch.rows,
        scratch.frequencies,
        street.decisions,
        street.spans[player],
    )
    _play(street, board, player, rates, tables, scratch, often)
    learning = rates[2] > 0
    for d in range(span[1] - 1, span[0] - 1, -1):
        parent, first, moves = decisions[d, 0], decisions[d, 1], decisions[d, 2]
        lock = street.locked[board, d] if len(street.locked) else 0
        for i in range(0, tables.widths[player], LANES):
            mean = splat(0)
            for row in range(first, first + moves):
                mean += load(often, row, i) * load(rows, row, i)
            won = mean
            if lock:
                won *= load(tables.locks, lock + moves, i)
                for move in range(moves):
                    won += load(tables.locks, lock + move, i) * load(rows, first + move, i)
            store(rows, parent, i, load(rows, parent, i) + won)
            if learning:
                for row in range(first, first + moves):
                    store(rows, row, i, load(rows, row, i) - mean)
    if learning:
        if len(street.slots):
            _pool(street, board, player, tables, scratch)
            rows, often = scratch.slot_regrets, scratch.slot_frequencies
        _learn(street, board, player, rates, tables.paces, rows, often)


@inner
def _play(
    street: Round,
    board: int,
    player: int,
    rates: Floats,
    tables: Tables,
    scratch: Scratch,
    frequencies: Floats,
) -> None:
    """Write how often each of the player's holdings makes each move, before any locks."""
    memory, here, decisions, span = (
        street.memory,
        street.stores[board],
        street.decisions,
        street.spans[player],
    )
    often = scratch.slot_frequencies if len(street.slots) else frequencies
    width, zero, paces = span[4], splat(0), tables.paces
    for d in range(span[0], span[1]):
        first, moves, start = decisions[d, 1], decisions[d, 2], decisions[d, 3]
        for i in range(0, width, LANES):
            total = zero
            if rates[2]:
                for move in range(moves):
                    regret = load(memory, here, start + move * width + i)
                    total += if_positive(regret, regret, zero)
                scale = splat(1) / if_positive(total, total, splat(1))
                for move in range(moves):
                    regret = load(memory, here, start + move * width + i)
                    share = if_positive(regret, regret * scale, zero)
                    share = if_positive(total, share, splat(paces[first + move]))
                    store(often, first + move, i, share)
            else:
                for move in range(moves - 1):
                    mean = load(memory, here, start + (moves + move) * width + i)
                    total += mean
                    store(often, first + move, i, mean + splat(_TREMBLE))
                store(often, first + moves - 1, i, splat(1 + _TREMBLE) - total)
    if len(street.slots):
        _spread(street, board, player, tables, scratch, frequencies)


@inner
def _learn(
    street: Round,
    board: int,
    player: int,
    rates: Floats,
    paces: Floats,
    gains: Floats,
    often: Floats,
) -> None:
    memory, here, decisions, span = (
        street.memory,
        street.stores[board],
        street.decisions,
        street.spans[player],
    )
    positive, negative, rate, width = splat(rates[0]), splat(rates[1]), splat(rates[2]), span[4]
    for d in range(span[0], span[1]):
        first, moves, start = decisions[d, 1], decisions[d, 2], decisions[d, 3]
        for move in range(moves):
            at, pace = start + move * width, splat(paces[first + move])
            for i in range(0, width, LANES):
                regret = load(memory, here, at + i)
                regret *= if_positive(regret, positive, negative)
                store(memory, here, at + i, regret + pace * load(gains, first + move, i))
        for move in range(moves - 1):
            at = start + (moves + move) * width
            for i in range(0, width, LANES):
                mean = load(memory, here, at + i)
                store(memory, here, at + i, mean + rate * (load(often, first + move, i) - mean))


@inner
def _spread(
    street: Round, board: int, player: int, tables: Tables, scratch: Scratch, frequencies: Floats
) -> None:
    """Give each holding the frequencies of its slot."""
    span, width, slots = street.spans[player], tables.widths[player], street.slots[board, player]
    by_slot, by_holding = scratch.sums, scratch.products
    for row in range(span[2], span[3], LANES):
        which = scratch.numbers[row:]
        for i in range(0, span[4], LANES):
            to_lanes(by_slot, scratch.slot_frequencies, which, i)
        for holding in range(width):
            put(by_holding, holding, get(by_slot, slots[holding]))
        _clear(frequencies, row, row + LANES, width)
        for i in range(0, width, LANES):
            add_from_lanes(by_holding, frequencies, which, i)


@inner
def _pool(street: Round, board: int, player: int, tables: Tables, scratch: Scratch) -> None:
    """Add up the regrets of each slot's holdings."""
    span, width, slots = street.spans[player], tables.widths[player], street.slots[board, player]
    by_slot, by_holding, weights = scratch.sums, scratch.products, tables.weights[player]
    for row in range(span[2], span[3], LANES):
        which = scratch.numbers[row:]
        for i in range(0, width, LANES):
            to_lanes(by_holding, scratch.rows, which, i)
        for slot in range(span[4]):
            put(by_slot, slot, splat(0))
        for holding in range(width):
            regret = get(by_holding, holding) * splat(weights[holding])
            put(by_slot, slots[holding], get(by_slot, slots[holding]) + regret)
        _clear(scratch.slot_regrets, row, row + LANES, span[4])
        for i in range(0, span[4], LANES):
            add_from_lanes(by_slot, scratch.slot_regrets, which, i)


@inner
def _pay(
    showdown: int, weight: float, player: int, terms: Terms, tables: Tables, scratch: Scratch
) -> None:
    """Add what each holding wins on this runout, at every end of the hand, to its rows."""
    reach, sums, products, by_card = scratch.lanes, scratch.sums, scratch.products, scratch.by_card
    rows, widths, ours = scratch.rows, tables.widths, tables.ranked[showdown, player]
    width = widths[player]
    ours = ours[: width + 1]
    for block in range(len(terms.rows)):
        for holding in range(width):
            put(products, holding, splat(weight))
        for other in range(len(widths)):
            if other == player:
                continue
            which = terms.rows[block, other]
            for i in range(0, widths[other], LANES):
                to_lanes(reach, rows, which, i)
            factors, twins = terms.factors[block, other], tables.twins[player, other]
            theirs, contested = tables.ranked[showdown, other], terms.contested[block, other]
            _sweep(ours, theirs, twins, factors, contested, reach, sums, by_card, products)
        which = terms.rows[block, player]
        for i in range(0, width, LANES):
            add_from_lanes(products, rows, which, i)


@inner
def _sweep(
    ours: Ranked,
    theirs: Ranked,
    twins: Shorts,
    factors: Floats,
    contested: bool,
    reach: Floats,
    sums: Floats,
    by_card: Floats,
    products: Floats,
) -> None:
    """Multiply one opponent's factor into the products, for a term in each lane.

    It goes through both ranges from the weakest up, with running totals of the opponent's reach: in
    all, and with each card. A holding meets the total less what has one of its cards. Its twin in
    the other range has both, so it comes off twice and is put back once.
    """
    met, beaten, not_lost = get(factors, 0), get(factors, 1), get(factors, 2)
    for card in range(len(by_card)):
        put(by_card, card, splat(0))
    total, start, end, k = splat(0), 0, 0, 0
    while True:
        # Holdings from `start` to `end` are equally strong, and wait for their ties to be added.
        limit = ours[uintp(start)].strength + (end > start) if contested else BLOCKED
        while theirs[uintp(k)].strength < limit:
            one = theirs[uintp(k)]
            weight, low, high = get(reach, one.holding), one.low, one.high
            total += weight
            put(by_card, low, get(by_card, low) + weight)
            put(by_card, high, get(by_card, high) + weight)
            k += 1
        if limit == BLOCKED:
            break
        if end > start:
            while start < end:
                one = ours[uintp(start)]
                left = total - get(by_card, one.low) - get(by_card, one.high)
                put(sums, start, get(sums, start) + not_lost * left)
                start += 1
        else:
            while ours[uintp(end)].strength == limit:
                one = ours[uintp(end)]
                left = total - get(by_card, one.low) - get(by_card, one.high)
                put(sums, end, beaten * left)
                end += 1
    for n in range(len(ours) - 1):
        one, factor = ours[n], splat(0)
        holding = one.holding
        if one.strength != BLOCKED:
            factor = met * (total - get(by_card, one.low) - get(by_card, one.high))
            factor += (met + not_lost) * get(reach, twins[holding])
            if contested:
                factor += get(sums, n)
        put(products, holding, get(products, holding) * factor)


@inner
def _clear(array: Floats, first: int, end: int, width: int) -> None:
    for row in range(first, end):
        for i in range(0, width, LANES):
            store(array, row, i, splat(0))


@compiled
def pay_each(
    player: int, terms: Terms, tables: Tables, scratch: Scratch, rows: Indexes, paid: Floats
) -> None:
    """With no betting: `paid[n, showdown]` becomes what that showdown pays to `rows[n]`."""
    for showdown in range(len(tables.ranked)):
        _pay(showdown, 1.0, player, terms, tables, scratch)
        for n in range(len(rows)):
            for i in range(0, tables.widths[player], LANES):
                store(paid[n], showdown, i, load(scratch.rows, rows[n], i))
                store(scratch.rows, rows[n], i, splat(0))
