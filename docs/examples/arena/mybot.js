function act(hand) {
  const legal = hand.legal_actions.map((action) => action.type);
  const me = hand.seats.find((seat) => seat.seat === hand.you.seat);
  const ranks = me.cards.map((card) => card[0]);
  const board = hand.board.map((card) => card[0]);
  const paired = ranks[0] === ranks[1] || ranks.some((rank) => board.includes(rank));
  if (paired && legal.includes("bet")) return { type: "bet", size: "pot" };
  if (legal.includes("check")) return { type: "check" };
  return { type: paired || !board.length ? "call" : "fold" };
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const hand = JSON.parse(line);
  if (hand.legal_actions.length) console.log(JSON.stringify(act(hand)));
});
