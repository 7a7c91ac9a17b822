"""Hands, and the actions in them."""

from typing import Any, ClassVar, get_args

from marshmallow import post_load

from api.schemas import inputs
from api.schemas.outputs import (
    Many,
    Object,
    Output,
    Reply,
    Union,
    boolean,
    cards,
    chips,
    choice,
    integer,
    moment,
    open_choice,
    string,
    tag,
)
from api.schemas.pages import PageReply, TableQuery
from api.schemas.players import Occupant
from holdem import Move, Script
from holdem.actions import ActionType, PostKind, Size, Street
from holdem.positions import Position
from holdem.ranking import Category
from holdem.record import SeatStatus
from holdem.settings import MAX_EXACT, MAX_SEATS, MAX_STACK
from holdem.structures import Structure


def two_cards() -> inputs.ListOf:
    return inputs.ListOf("", inputs.Card(), 2, 2)


class DealRequest(inputs.Request):
    number = inputs.Whole("Deal only if this is the next hand's number.", 1, MAX_EXACT)
    button = inputs.Whole("Sandbox only: the button's seat.", 0, MAX_SEATS - 1)
    stacks = inputs.ListOf(
        "Sandbox only: stacks by seat. Null leaves one as it is.",
        inputs.Whole("", 0, MAX_STACK),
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

    @post_load
    def _script(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        number = data.pop("number", None)
        return {"number": number, "script": Script(**data) if data else None}


class ActionRequest(inputs.Request):
    MISTAKES: ClassVar = {
        "amount": "A bet or raise takes `to`, your total for the round. A call takes no amount.",
        "action": "Name the action in `type`.",
    }

    type = inputs.Choice("One of your `legal_actions`.", get_args(ActionType), required=True)
    to = inputs.Whole("For a bet or raise: your total for this betting round.", 0, MAX_EXACT)
    size = inputs.Choice(
        "In place of `to`. Where `min` equals `max`, neither is needed.", get_args(Size)
    )
    turn = inputs.Whole("Act only if the hand is still at this `turn`.", 0, MAX_EXACT)

    @post_load
    def _move(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        turn = data.pop("turn", None)
        return {"turn": turn, "move": Move(**data)}


class HandQuery(TableQuery):
    turn = inputs.Whole("Show the hand as it stood after this many actions.", 0, MAX_EXACT)


class BestHand(Reply):
    category = choice(get_args(Category))
    description = string("Such as `Two pair, kings and sevens`.")
    cards = cards("The five cards that play, the ones that matter most first.")
    rank = integer("From 1 to 7462. A higher rank wins, and equal ranks tie.")


class LegalFold(Reply):
    type = tag("fold")


class LegalCheck(Reply):
    type = tag("check")


class LegalCall(Reply):
    type = tag("call")
    amount = chips("The chips that a call adds.")
    all_in = boolean("Whether that is the whole stack.")


class Presets(Reply):
    half_pot = chips("The `to` of a half-pot bet or raise, held between `min` and `max`.")
    pot = chips("The `to` of a pot-sized bet or raise, held between `min` and `max`.")
    all_in = chips("The `to` of the whole stack, or null where the limit forbids it.", null=True)


class LegalBet(Reply):
    type = tag("bet")
    min = chips("The least `to`.")
    max = chips("The greatest `to`.")
    presets = Object(Presets)


class LegalRaise(LegalBet):
    type = tag("raise")


LEGAL_ACTION = Union(
    "LegalAction",
    "Something that you may do now.",
    [LegalFold, LegalCheck, LegalCall, LegalBet, LegalRaise],
)


class Post(Reply):
    seat = integer()
    kind = choice(get_args(PostKind))
    amount = chips()
    all_in = boolean()


class Action(Reply):
    turn = integer("The hand's `turn` when the action was taken, from 0.")
    seat = integer()
    street = choice(get_args(Street))
    type = choice(get_args(ActionType))
    amount = chips("The chips that the action added.")
    to = chips("The player's total for the round.")
    all_in = boolean()


class ActionList(Reply):
    items = Many(Action)


class Share(Reply):
    seat = integer()
    amount = chips()


class Pot(Reply):
    amount = chips()
    seats = Many(integer(), "The seats that can win it.")


class AwardedPot(Pot):
    winners = Many(Share)


class ShownHand(Reply):
    seat = integer()
    cards = cards()
    best_hand = Object(BestHand)


class Result(Reply):
    showdown = Many(ShownHand, "In showing order, and empty after a win by fold.")
    returned = Object(Share, "The chips that nobody matched.", null=True)
    pots = Many(AwardedPot, "The main pot first.")


def position() -> Output:
    return choice(get_args(Position), "Heads-up, the positions are `button` and `big_blind`.")


class Placed(Reply):
    seat = integer("Numbered clockwise from 0.")


class HandSeat(Occupant, Placed):
    position = position()
    starting_stack = chips()
    stack = chips("The chips behind. In a complete hand it includes the winnings.")
    bet = chips("The chips put in during this betting round.")
    committed = chips("The chips put in during the whole hand, and not returned.")
    status = choice(get_args(SeatStatus))
    cards = cards("Null unless they are yours or were shown.", null=True)


class OwnHand(Reply):
    seat = integer()
    best_hand = Object(BestHand, "From the flop on.", null=True)


class Blinds(Reply):
    structure = open_choice(get_args(Structure))
    small_blind = chips()
    big_blind = chips()


class HandHeading(Reply):
    table_id = string()
    number = integer("Counts from 1 at each table.")
    status = choice(("in_progress", "complete"))


class Hand(Blinds, HandHeading):
    ante = chips()
    button = integer("The button's seat.")
    street = choice(get_args(Street))
    board = cards()
    pot = chips("Every chip put in and not returned.")
    pots = Many(Pot, "The chips gathered from finished rounds, the main pot first.")
    seats = Many(HandSeat, "The seats dealt in, in order. Look one up by `seat`, not by index.")
    turn = integer("The number of actions so far.")
    to_act = integer("The seat whose turn it is.", null=True)
    deadline = moment("When that player runs out of time.", null=True)
    started_at = moment()
    last_event_id = integer("The id of this hand's latest event.")
    posts = Many(Post, "Antes and blinds.")
    actions = Many(Action)
    legal_actions = Many(
        LEGAL_ACTION, "Empty unless it is your turn. An action is accepted exactly when listed."
    )
    you = Object(OwnHand, "Null unless you were dealt in.", null=True)
    result = Object(Result, "Null until the hand is complete.", null=True)


class HandPage(PageReply):
    items = Many(Hand)
