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
    BLOCKED,
    LANES,
    Floats,
    Indexes,
    Record,
    Records,
    Round,
    Runouts,
    Scratch,
    Shorts,
    Tables,
    Terms,
)
from holdem.solver.jit import compiled, inner
from holdem.solver.simd import (
    from_lanes,
    get,
    if_positive,
    load,
    put,
    recall,
    remember,
    splat,
    store,
    to_lanes,
)

Store = tuple[Floats, int, bool]  # a street's memory, the row for this board, and if it is packed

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
        span, width = spans[other], tables.widths[other]
        if other == player:
            _clear(rows, span.first_row, span.end_row, width)
            continue
        _play(street, board, other, rates, tables, scratch, rows)
        for d in range(span.first, span.end):
            parent, first, moves = decisions[d].parent, decisions[d].row, decisions[d].moves
            if len(street.locked) and street.locked[board, d]:
                _lock(rows, first, moves, width, tables.locks, street.locked[board, d])
            for row in range(first, first + moves):
                for i in range(0, width, LANES):
                    store(rows, row, i, load(rows, row, i) * load(rows, parent, i))


@compiled
def up(
    street: Round, board: int, player: int, rates: Floats, tables: Tables, scratch: Scratch
) -> None:
    rows, often, mean, locks = scratch.rows, scratch.frequencies, scratch.totals, tables.locks
    decisions, span, width = street.decisions, street.spans[player], tables.widths[player]
    _play(street, board, player, rates, tables, scratch, often)
    for d in range(span.end - 1, span.first - 1, -1):
        parent, first, moves = decisions[d].parent, decisions[d].row, decisions[d].moves
        _clear(mean, 0, 1, width)
        for row in range(first, first + moves):
            _add_product(mean, 0, often, row, rows, row, width)
        if len(street.locked) and street.locked[board, d]:
            lock = street.locked[board, d]
            for move in range(moves):
                _add_product(rows, parent, locks, lock + move, rows, first + move, width)
            _add_product(rows, parent, locks, lock + moves, mean, 0, width)
        else:
            for i in range(0, width, LANES):
                store(rows, parent, i, load(rows, parent, i) + load(mean, 0, i))
        for row in range(first, first + moves if rates[2] else first):
            for i in range(0, width, LANES):
                store(rows, row, i, load(rows, row, i) - load(mean, 0, i))
    if rates[2]:
        if len(street.slots):
            _pool(span, street.slots[board, player], tables.weights[player], width, scratch)
            rows, often = scratch.slot_regrets, scratch.slot_frequencies
        learnt = street.memory, street.stores[board], street.packed
        _learn(decisions, span, learnt, rates, tables.paces, rows, often)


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
    span, learnt = street.spans[player], (street.memory, street.stores[board], street.packed)
    often = scratch.slot_frequencies if len(street.slots) else frequencies
    for decision in street.decisions[span.first : span.end]:
        if rates[2]:
            _match(decision, learnt, span.slots, tables.paces, scratch.totals, often)
        else:
            _average(decision, learnt, span.slots, often)
    if len(street.slots):
        _spread(span, street.slots[board, player], tables.widths[player], scratch, frequencies)


@inner
def _match(
    decision: Record,
    learnt: Store,
    width: int,
    paces: Floats,
    totals: Floats,
    often: Floats,
) -> None:
    """In proportion to the positive regrets, or to the paces if there are none."""
    first, moves, start, zero = decision.row, decision.moves, decision.start, splat(0)
    _clear(totals, 0, 1, width)
    for move in range(moves):
        for i in range(0, width, LANES):
            regret = recall(learnt, start + move * width + i, False)
            store(totals, 0, i, load(totals, 0, i) + if_positive(regret, regret, zero))
    for move in range(moves):
        pace = splat(paces[first + move])
        for i in range(0, width, LANES):
            regret, total = recall(learnt, start + move * width + i, False), load(totals, 0, i)
            share = if_positive(regret, regret, zero) / total
            store(often, first + move, i, if_positive(total, share, pace))


@inner
def _average(decision: Record, learnt: Store, width: int, often: Floats) -> None:
    """The mean so far."""
    first, moves, start = decision.row, decision.moves, decision.start
    last = first + moves - 1
    for i in range(0, width, LANES):
        store(often, last, i, splat(1 + _TREMBLE))
    for move in range(moves - 1):
        for i in range(0, width, LANES):
            mean = recall(learnt, start + (moves + move) * width + i, True)
            store(often, first + move, i, mean + splat(_TREMBLE))
            store(often, last, i, load(often, last, i) - mean)


@inner
def _lock(often: Floats, first: int, moves: int, width: int, locks: Floats, lock: int) -> None:
    for move in range(moves):
        for i in range(0, width, LANES):
            free = load(often, first + move, i) * load(locks, lock + moves, i)
            store(often, first + move, i, free + load(locks, lock + move, i))


@inner
def _learn(
    decisions: Records,
    span: Record,
    learnt: Store,
    rates: Floats,
    paces: Floats,
    gains: Floats,
    often: Floats,
) -> None:
    positive, negative, rate, width = splat(rates[0]), splat(rates[1]), splat(rates[2]), span.slots
    for decision in decisions[span.first : span.end]:
        first, moves, start = decision.row, decision.moves, decision.start
        for move in range(moves):
            at, pace = start + move * width, splat(paces[first + move])
            for i in range(0, width, LANES):
                regret = recall(learnt, at + i, False)
                regret *= if_positive(regret, positive, negative)
                remember(learnt, at + i, False, regret + pace * load(gains, first + move, i))
        for move in range(moves - 1):
            at = start + (moves + move) * width
            for i in range(0, width, LANES):
                mean = recall(learnt, at + i, True)
                remember(learnt, at + i, True, mean + rate * (load(often, first + move, i) - mean))


@inner
def _spread(span: Record, slots: Shorts, width: int, scratch: Scratch, frequencies: Floats) -> None:
    """Give each holding the frequencies of its slot."""
    by_slot, by_holding = scratch.sums, scratch.products
    for row in range(span.first_row, span.end_row, LANES):
        which = scratch.numbers[row:]
        for i in range(0, span.slots, LANES):
            to_lanes(by_slot, scratch.slot_frequencies, which, i)
        for holding in range(width):
            put(by_holding, holding, get(by_slot, slots[holding]))
        for i in range(0, width, LANES):
            from_lanes(by_holding, frequencies, which, i, False)


@inner
def _pool(span: Record, slots: Shorts, weights: Floats, width: int, scratch: Scratch) -> None:
    """Add up the regrets of each slot's holdings."""
    by_slot, by_holding = scratch.sums, scratch.products
    for row in range(span.first_row, span.end_row, LANES):
        which = scratch.numbers[row:]
        for i in range(0, width, LANES):
            to_lanes(by_holding, scratch.rows, which, i)
        for slot in range(span.slots):
            put(by_slot, slot, splat(0))
        for holding in range(width):
            slot, regret = slots[holding], get(by_holding, holding) * splat(weights[holding])
            put(by_slot, slot, get(by_slot, slot) + regret)
        for i in range(0, span.slots, LANES):
            from_lanes(by_slot, scratch.slot_regrets, which, i, False)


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
            from_lanes(products, rows, which, i, True)


@inner
def _sweep(
    ours: Records,
    theirs: Records,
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
def _add_product(
    array: Floats, row: int, left: Floats, left_row: int, right: Floats, right_row: int, width: int
) -> None:
    for i in range(0, width, LANES):
        store(
            array, row, i, load(array, row, i) + load(left, left_row, i) * load(right, right_row, i)
        )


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
