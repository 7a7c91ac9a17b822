"""Hands, and the actions in them."""

from typing import Any, ClassVar

from marshmallow import ValidationError, post_load

from api.schemas import inputs, terms
from api.schemas.inputs import Query, Request
from api.schemas.outputs import (
    OneOf,
    Reply,
    boolean,
    cards,
    chips,
    integer,
    many,
    nested,
    string,
    tag,
    term,
    timestamp,
)
from api.schemas.pages import InviteQuery, PageReply, page_of
from api.schemas.players import Occupant
from holdem import Intent, Move, Script
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import MAX_EXACT, MAX_STACK


def two_cards() -> inputs.ListOf:
    return inputs.ListOf("", inputs.Card(), 2, 2)


class DealRequest(Request):
    """A deal. Only the host of a sandbox may script one, and no card may be given twice."""

    number = inputs.Integer("Deal only if this is the next hand's number.", 1, MAX_EXACT)
    button = inputs.Integer("Sandbox only: the button's seat.", 0, MAX_SEATS - 1)
    stacks = inputs.ListOf(
        "Sandbox only: stacks by seat. Null leaves one as it is.",
        inputs.Integer("", 0, MAX_STACK),
        0,
        MAX_SEATS,
        gaps=True,
    )
    hole_cards = inputs.ListOf(
        "Sandbox only: two cards by seat. Null leaves a seat to chance.",
        two_cards(),
        0,
        MAX_SEATS,
        gaps=True,
    )
    board = inputs.ListOf("Sandbox only: the board, or its first cards.", inputs.Card(), 0, 5)
    second_board = inputs.ListOf(
        "Sandbox only: if the hand is run twice, the second board's cards after the all-in.",
        inputs.Card(),
        0,
        5,
    )

    @post_load
    def _script(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        number = data.pop("number", None)
        return {"number": number, "script": Script(**data) if data else None}


class ActionRequest(Request):
    """An action. Only a bet or raise takes one of `to`, `size`, `pots` and `big_blinds`."""

    MISTAKES: ClassVar = {"action": "Name the action in `type`."}

    type = inputs.Choice("One of your `legal_actions`.", terms.ACTION_TYPE, required=True)
    to = inputs.Integer("For a bet or raise: your total for this betting round.", 0, MAX_EXACT)
    size = inputs.Choice(
        "In place of `to`. Where `min` equals `max`, neither is needed.", terms.BET_SIZE
    )
    pots = inputs.Number(
        "In place of `to`: what it adds beyond a call, as a share of the pot after that call, so "
        "0.5 is `half_pot`. It is rounded down, and held between `min` and `max`.",
        0,
        1000,
    )
    big_blinds = inputs.Number(
        "`to`, in big blinds. It is rounded down, and held between `min` and `max`.", 0, MAX_STACK
    )
    turn = inputs.Integer("Act only if the hand is still at this `turn`.", 0, MAX_EXACT)
    amount = inputs.Integer("For a call: act only if it still adds this many chips.", 0, MAX_EXACT)
    all_in = inputs.Boolean("Ignored on a call. To bet or raise all-in, use `size`.")
    min = max = presets = inputs.Ignored("one of the `legal_actions`")
    frequency = ev = inputs.Ignored("one of the coach's `options`")

    @post_load
    def _move(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        turn, price = data.pop("turn", None), data.pop("amount", None)
        is_all_in = data.pop("all_in", False)
        if data["type"] != "call" and (price is not None or is_all_in):
            cure = 'A bet or raise takes `to`, your total for the round, or "size": "all_in".'
            raise ValidationError(
                f"Only a call takes this. {cure}", "all_in" if price is None else "amount"
            )
        return {"turn": turn, "price": price, "move": Move(**data)}


class IntentRequest(Request):
    """What to do when your turn comes: one of the hand's `you.intents`."""

    type = inputs.Choice(
        "`check_fold` checks if it can, or else folds.", terms.INTENT_TYPE, required=True
    )
    amount = inputs.Integer("For `call`: its price. It lapses if that changes.", 0, MAX_EXACT)
    street = inputs.Choice("Set it only if the hand is still in this betting round.", terms.STREET)

    @post_load
    def _intent(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        street = data.pop("street", None)
        return {"street": street, "intent": Intent(**data)}


class ShowRequest(Request):
    """Which of your cards to show."""

    cards = inputs.ListOf("Both by default.", inputs.Card(), 1, 2)


class TurnQuery(Query):
    turn = inputs.Integer("Use the hand as it stood after this many actions.", 0, MAX_EXACT)


class HandQuery(TurnQuery, InviteQuery):
    pass


class BestHand(Reply):
    """The best five of a player's cards and the board."""

    category = term(terms.CATEGORY)
    description = string("Such as `Two pair, kings and sevens`.")
    cards = cards("The five cards that play, with kickers last.")
    rank = integer("From 1 to 7462. A higher rank wins, and equal ranks tie.")


class LegalFold(Reply):
    """You may fold."""

    type = tag("fold")


class LegalCheck(Reply):
    """You may check."""

    type = tag("check")


class LegalCall(Reply):
    """You may call. It can be posted as it is."""

    type = tag("call")
    amount = chips("The chips that a call adds.")
    all_in = boolean("Whether the call takes your whole stack.")


class BetPresets(Reply):
    """Amounts for the buttons beside a slider."""

    half_pot = chips("The `to` of a half-pot bet or raise, kept within `min` and `max`.")
    pot = chips("The `to` of a pot-sized bet or raise, kept within `min` and `max`.")
    all_in = chips("The `to` of the whole stack, or null where the limit forbids it.", null=True)


class LegalBet(Reply):
    """You may bet any whole amount from `min` to `max`. Post it with a `to`."""

    type = tag("bet")
    min = chips("The least `to`.")
    max = chips("The greatest `to`.")
    presets = nested(BetPresets)


class LegalRaise(LegalBet):
    """You may raise to any whole amount from `min` to `max`. Post it with a `to`."""

    type = tag("raise")


LEGAL_ACTION = OneOf(
    "LegalAction",
    "Something that you may do now.",
    [LegalFold, LegalCheck, LegalCall, LegalBet, LegalRaise],
)


class ForcedBet(Reply):
    """An ante, a blind or a straddle."""

    seat = integer()
    kind = term(terms.FORCED_BET_KIND)
    amount = chips()
    all_in = boolean()
    dead = boolean(
        "True for a big-blind ante or a missed small blind, which goes whole into the main pot. "
        "An ante that everyone pays is false: it is not in `bet` either, but a short one wins "
        "only as much from each opponent."
    )


class Action(Reply):
    """What a player did on their turn."""

    turn = integer("The hand's `turn` when the action was taken, from 0.")
    seat = integer()
    street = term(terms.STREET)
    type = term(terms.ACTION_TYPE)
    amount = chips("The chips that the action added.")
    to = chips("The player's total for the round.")
    all_in = boolean()
    out_of_turn = boolean("True if a player who left was folded early, as that ended the hand.")


class ActionList(PageReply):
    """A hand's actions, oldest first. They all fit on one page."""

    items = many(Action)


class Payout(Reply):
    """Chips that go to a seat."""

    seat = integer()
    amount = chips()


class Pot(Reply):
    """The main pot, or a side pot."""

    amount = chips()
    seats = many(integer(), "The seats that can win it.")


class AwardedPot(Pot):
    """A pot, and who won how much of it."""

    winners = many(Payout)
    board = integer("1, or 2 for the second half of a pot that was run twice.")


class ShownHand(Reply):
    """Hole cards that were turned face up."""

    seat = integer()
    cards = cards()
    best_hand = nested(BestHand)
    second_best_hand = nested(BestHand, "On the second board, if there is one.", null=True)


class HandResult(Reply):
    """How a hand ended."""

    showdown = many(ShownHand, "In showing order, and empty after a win by fold.")
    returned = nested(Payout, "An uncalled bet, returned to its player.", null=True)
    pots = many(AwardedPot, "The main pot first, and the first board's before the second's.")
    mucked = many(integer(), "The seats that were beaten at the showdown, and did not show.")


class HasSeat(Reply):
    seat = integer("Numbered clockwise from 0.")


class HandSeat(Occupant, HasSeat):
    """A player in a hand."""

    position = term(terms.POSITION)
    starting_stack = chips("Before antes and blinds.")
    stack = chips("The chips not yet bet. In a complete hand it includes the winnings.")
    bet = chips("The chips put in during this betting round.")
    committed = chips("The chips put in during the whole hand, and not returned.")
    status = term(terms.SEAT_STATUS)
    shown = cards("The cards that the player chose to show after the hand.")
    cards = cards("Null unless they are yours, or both were shown.", null=True)


class OwnIntent(Reply):
    """An action chosen in advance, for when your turn comes. It can be sent as it is."""

    type = term(terms.INTENT_TYPE)
    amount = chips("For `call`, the chips that it adds.", null=True)


class OwnHand(Reply):
    """Your own part in a hand."""

    seat = integer()
    best_hand = nested(BestHand, "From the flop on.", null=True)
    intent = nested(OwnIntent, "Your pending intent, if you have one.", null=True)
    intents = many(OwnIntent, "The intents that you may set now.")


class Blinds(Reply):
    structure = term(terms.STRUCTURE)
    small_blind = chips()
    big_blind = chips()


class HandHeading(Reply):
    table_id = string()
    number = integer("Counts from 1 at each table.")
    status = term(terms.HAND_STATUS)


class Hand(Blinds, HandHeading):
    """One deal, from the blinds to the result, as you may see it."""

    ante = chips()
    ante_by = term(terms.ANTE_BY)
    level = integer("In a tournament, the number of its level.", null=True)
    button = integer("The button's seat.")
    street = term(terms.STREET)
    board = cards()
    second_board = cards("All five cards, if the hand was run twice.", null=True)
    pot = chips("The total pot, this round's bets included.")
    pots = many(Pot, "The pots from finished betting rounds, the main pot first.")
    seats = many(HandSeat, "The seats dealt in, in order. Look one up by `seat`, not by index.")
    turn = integer("The number of actions so far.")
    to_act = integer("The seat whose turn it is; null once the hand is complete.", null=True)
    deadline = timestamp("When that player runs out of time; null while no clock runs.", null=True)
    bank_starts_at = timestamp("When their time bank starts to run, if they have one.", null=True)
    started_at = timestamp()
    last_event_id = integer("The id of this hand's latest event.")
    posts = many(ForcedBet, "Antes, blinds and any straddle.")
    actions = many(Action, "The players' actions, oldest first.")
    legal_actions = many(LEGAL_ACTION, "Empty unless it is your turn. Only these are accepted.")
    you = nested(OwnHand, "Null unless you were dealt in.", null=True)
    result = nested(HandResult, "Null until the hand is complete.", null=True)


HandPage = page_of(Hand, "hands")
