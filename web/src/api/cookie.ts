/** The server keeps a copy of the keyring in a cookie, which outlives this page's storage. */

import { keep, keysFor, myTables, type Tokens, tokensOf, watchKeys } from "../device/keyring";
import { call, INTERNAL } from "./http";

type Ring = Record<string, Tokens>;

const MOST_TABLES = 50;

let sent = "";
let unsent: Ring = {};
let turn: Promise<unknown> = Promise.resolve();

watchKeys((dropped) => {
  for (const id in dropped) unsent[id] = { ...unsent[id], ...dropped[id] };
  keysSaved();
});

/** Takes up what the cookie has and storage has lost. It never fails: then nothing is added. */
export const restoreKeys = () =>
  inTurn(async () => {
    const tables = await trade(ringToSend());
    for (const [at, [id, all]] of Object.entries(tables).entries()) {
      const keys = keysFor(id);
      const { host, invite, ...seats } = { ...all, ...tokensOf(keys) } as Record<string, string>;
      keep(id, { host, invite, seats, visited: keys.visited || MOST_TABLES - at });
    }
  });

/** To wait for before leaving the page, if a key has just been dropped. */
export const keysSaved = () =>
  inTurn(async () => {
    const ring = ringToSend();
    if (JSON.stringify(ring) !== sent) await trade(ring);
  });

function ringToSend(): Ring {
  const held = myTables().slice(0, MOST_TABLES);
  const ring = Object.fromEntries(held.map((keys): [string, Tokens] => [keys.id, tokensOf(keys)]));
  for (const id in unsent) ring[id] = { ...unsent[id], ...ring[id] };
  return ring;
}

async function trade(tables: Ring): Promise<Ring> {
  const dropped = unsent;
  unsent = {};
  try {
    const both = await call<{ tables: Ring }>(`${INTERNAL}/keyring`, { body: { tables } });
    sent = JSON.stringify(tables);
    return both.tables;
  } catch (failure) {
    unsent = { ...dropped, ...unsent };
    throw failure;
  }
}

/** One at a time, since each answer replaces the whole cookie. */
function inTurn(work: () => Promise<void>): Promise<unknown> {
  turn = turn.then(work).catch(() => {});
  return turn;
}
