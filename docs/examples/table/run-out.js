// The API settles an all-in at once. Here it is told again, card by card.
"use strict";

const STREET_MS = 2000; // what an automatic deal allows for each street, with one board or two

/** The boards after each card, if `events` run `hand` out. `before` is the hand as last drawn. */
function runOutSteps(hand, events, before) {
  const own = events.filter((event) => event.hand === hand?.number);
  const tabled = own.findIndex((event) => event.type === "cards_tabled");
  if (tabled < 0) return [];

  const unpaid = structuredClone(before?.number === hand.number ? before : hand);
  const payout = own.findIndex((event) => event.type === "pot_awarded");
  for (const event of own.slice(0, payout)) moveChips(unpaid, event);

  const streets = own.slice(tabled).filter((event) => event.type === "board_dealt");
  const shared = hand.board.length - streets.flatMap((street) => street.cards).length;
  const growing = (cards) => cards.map((_, index) => cards.slice(0, index + 1)).slice(shared);
  const steps = [
    { board: hand.board.slice(0, shared), second_board: null },
    ...growing(hand.board).map((board) => ({ board, second_board: null })),
    ...growing(hand.second_board ?? []).map((second_board) => ({ second_board })),
  ];
  const milliseconds = (STREET_MS * streets.length) / steps.length;
  return steps.map((boards) => ({ boards, unpaid, milliseconds }));
}

/** The table at one of those steps, with nothing in it that tells who has won. */
function midRunOut(settled, { boards, unpaid }) {
  const { hand, seats, you } = settled;
  return {
    ...settled,
    status: "open",
    waiting: false,
    seats: seats.map((each) => ({ ...each, stack: (inHand(unpaid, each) ?? each).stack })),
    you: you && { ...you, can_deal: false, max_rebuy: 0 },
    next_hand: null,
    hand: { ...hand, ...boards, status: "in_progress", result: null, you: null },
  };
}
