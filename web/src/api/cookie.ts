/** Backs up the keyring in a cookie that the server sets, which outlives the page's storage. */

import { keep, keysFor, myTables, type Tokens, tokensOf, watchKeys } from "../device/keyring";
import { call, INTERNAL } from "./http";

type Ring = Record<string, Tokens>;

const MOST_TABLES = 50;

let sent = "";
let unsent: Ring = {};
let queue: Promise<unknown> = Promise.resolve();

watchKeys((dropped) => {
  for (const id in dropped) unsent[id] = { ...unsent[id], ...dropped[id] };
  keysSaved();
});

/** Restores from the cookie any tokens that storage has lost. It never rejects. */
export const restoreKeys = () =>
  enqueue(async () => {
    const tables = await exchange(ringToSend());
    for (const [at, [id, all]] of Object.entries(tables).entries()) {
      const keys = keysFor(id);
      const { host, invite, ...seats } = { ...all, ...tokensOf(keys) } as Record<string, string>;
      keep(id, { host, invite, seats, visited: keys.visited || MOST_TABLES - at });
    }
  });

/** Saves the keyring if it has changed. Await it before leaving the page after dropping a token. */
export const keysSaved = () =>
  enqueue(async () => {
    const ring = ringToSend();
    if (JSON.stringify(ring) !== sent) await exchange(ring);
  });

/** Returns the latest tables' tokens, with null for each drop that has not been sent yet. */
function ringToSend(): Ring {
  const held = myTables().slice(0, MOST_TABLES);
  const ring = Object.fromEntries(held.map((keys): [string, Tokens] => [keys.id, tokensOf(keys)]));
  for (const id in unsent) ring[id] = { ...unsent[id], ...ring[id] };
  return ring;
}

/** Sends tokens to be merged into the cookie, and returns all that the cookie then holds. */
async function exchange(tables: Ring): Promise<Ring> {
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

/** Runs `work` after earlier work, ignoring failure. Each response replaces the whole cookie. */
function enqueue(work: () => Promise<void>): Promise<unknown> {
  queue = queue.then(work).catch(() => {});
  return queue;
}
