// High Card on boardgame.io: `node server.cjs`, with `flat FOLDER` or `sqlite FILE` to save moves.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");
const { saveToSqlite } = require("./sqlite.cjs");

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const PACK = [..."cdhs"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const HAND_SIZE = 5;

function setup({ ctx, random }) {
  const deck = random.Shuffle(PACK);
  const hands = ctx.playOrder.map(() => deck.splice(0, HAND_SIZE));
  return { deck, hands, table: [], discard: [], tricks: hands.map(() => 0) };
}

function lay({ G, playerID, random }, card) {
  const hand = G.hands[playerID];
  const place = hand.indexOf(card);
  if (place < 0) return INVALID_MOVE;
  G.table.push(...hand.splice(place, 1));
  if (G.deck.length === 0) G.deck = random.Shuffle(G.discard.splice(0));
  hand.push(G.deck.pop());
  if (G.table.length === G.hands.length) {
    const ranks = G.table.map((laid) => RANKS.indexOf(laid.slice(0, -1)));
    G.tricks[ranks.indexOf(Math.max(...ranks))] += 1;
    G.discard.push(...G.table.splice(0));
  }
}

const highCard = {
  name: "high-card",
  setup,
  moves: { lay: { move: lay, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  // Its undo cannot cross a turn, so here it would only cost time.
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((cards) => cards.length),
    hand: G.hands[playerID],
  }),
};

const [store, path] = process.argv.slice(2);
const db = store === "flat" ? new FlatFile({ dir: path }) : undefined;
const server = Server({ games: [highCard], origins: [], db });
if (store === "sqlite") saveToSqlite(server, path);
server
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(JSON.stringify(appServer.address())));
