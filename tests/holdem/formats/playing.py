"""Complete hands to export: scripted ones, and random ones that reach the awkward corners."""

from datetime import UTC, datetime
from random import Random

from holdem import Move, Options, Script, Table, view_table
from tests.holdem.hand.house_deals import DEPTHS, random_deal, scripted_deal

NOW = datetime(2026, 7, 1, 2, 30, 5, 250_000, tzinfo=UTC)
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
AWKWARD_NAMES = (
    *("Ada", "Ada", "ada", "Ada~1", "O'Brien", 'the "Kid"', "'''", '"""', "back\\slash\\", "#1"),
    *("Bob: folds", "Bob", "folds", "calls", "bets 50", "raises 5 to 10", "posts big blind 7"),
    *("Seat 1", "Seat 2: Eve (9 in chips)", "Seat #3 is the button", "Dealt to Bob [As Ks]"),
    *("*** FLOP *** [2c 3c 4c]", "*** SUMMARY ***", "Bob collected 99 from pot", "collected"),
    *("PokerStars Hand #1:", "PokerStars", "Hand #2", "Table 'x' 9-max", "[1]", "x = 1", "12"),
    *("Bob (button)", "李小龍", "Зоя", "ليلى", "👩\u200d🚀", "a\u2028b", "a\xa0b", " "),
    *("Dealer", "x" * 40, "x" * 40, "x" * 39 + "y", "龍" * 40, "龍" * 39 + "李"),
)


def seated(names, **options):
    """A sandbox at which each player's id is their seat number."""
    table = Table.open("0", names[0], Options(size=len(names), bots=0, sandbox=True, **options))
    for seat, name in enumerate(names[1:], 1):
        table.join(str(seat), name)
    return table


def seen_by(table, viewer):
    table.publish(NOW)
    return view_table(table, viewer).hand


def scripted(stacks, moves, cards="", board="", names=NAMES, **options):
    """Play moves such as "raise 30, call" with the button in seat 0, and see it from there."""
    table = seated(names[: len(stacks)], seed=1, **options)
    table.id = "table"
    hole_cards = [(pair[:2], pair[2:]) for pair in cards.split()]
    table.deal("0", Script(stacks=stacks, hole_cards=hole_cards, board=board.split()))
    _play(table, moves)
    return seen_by(table, "0")


def house_table(stacks, moves, **deal):
    """The same with house rules. Among the moves, "leave 2" is by the player in that seat."""
    table = scripted_deal(stacks, **deal).table
    table.id = "table"
    _play(table, moves)
    return table


def house_hand(stacks, moves, viewer="0", **deal):
    return seen_by(house_table(stacks, moves, **deal), viewer)


def _play(table, moves):
    for kind, *to in (move.split() for move in moves.split(",") if move):
        if kind == "leave":
            table.leave(to[0], int(to[0]))
        else:
            table.act(table.to_act.player_id, Move(kind, *map(int, to)))


def random_house_tables(count, seed, **options):
    """Tables whose last hand had any mix of house rules, players who left, and cards shown."""
    random = Random(seed)
    for _ in range(count):
        calm = random.random() < 0.3  # nobody may muck beside a player who is all-in
        table = random_deal(random, [(200,)] if calm else DEPTHS, **options).table
        restless = random.random() < 0.15
        while table.live_hand:
            staying = [seat for seat in table.seating.seats if not seat.leaving]
            if restless and len(staying) > 1 and random.random() < 0.4:
                leaver = random.choice(staying)
                table.leave(leaver.player_id, leaver.seat)
            else:
                move = _move(table.hand.legal_actions(), random)
                move = Move(move.type, size="min") if calm and move.to else move
                table.act(table.to_act.player_id, move)
        for seat in table.hand.record.seats.values():
            if not table.closed_reason and random.random() < 0.15:
                table.show(seat.player_id, random.sample(seat.cards, random.randint(1, 2)))
        yield table


def random_tables(count, seed, structures, antes):
    """Tables with one complete hand each, with uneven stacks and perhaps empty seats."""
    random = Random(seed)
    for _ in range(count):
        size = random.choice([2, 2, 3, 3, 4, 6, 10])
        table = seated(
            random.sample(AWKWARD_NAMES, size),
            name=random.choice(AWKWARD_NAMES),
            structure=random.choice(structures),
            ante=random.choice(antes),
            seed=random.getrandbits(32),
        )
        dealt_in = random.sample(range(size), random.randint(max(2, size - 3), size))
        stacks = [_stack(random) if seat in dealt_in else 0 for seat in range(size)]
        table.deal("0", Script(stacks=stacks, button=dealt_in[0]))
        while table.live_hand:
            table.act(table.to_act.player_id, _move(table.hand.legal_actions(), random))
        yield table


def _stack(random):
    return random.randint(1, random.choice([40, 150, 150, 400, 400, 1000]))


def _move(legal_actions, random):
    weights = {"fold": 3, "check": 14, "call": 10, "bet": 6, "raise": 4}
    if legal_actions[1].type == "check":
        weights["fold"] = 0.3
    [action] = random.choices(legal_actions, [weights[each.type] for each in legal_actions])
    if action.type not in ("bet", "raise"):
        return Move(action.type)
    any_amount = random.randint(action.min, action.max)
    return Move(action.type, random.choice([action.min, action.presets.pot, any_amount]))
