/** The keyring: every token that this browser holds, stored by table. */

import { forgetAll, recall, remember } from "./storage";

/** The tokens that this browser holds for one table. */
export interface Keys {
  id: string;
  game?: string;
  name?: string;
  invite?: string;
  host?: string;
  seats: Record<string, string>;
  lastSeat?: string;
  /** When the table was last opened, in epoch milliseconds. */
  visited: number;
}

const ring = () => recall<Record<string, Keys>>("tables", {});

/** Returns the keys of every table that this browser knows, the last visited first. */
export function myTables(): Keys[] {
  return Object.values(ring()).sort((a, b) => b.visited - a.visited);
}

/** Returns a table's keys, which are empty if the table is unknown. */
export function keysFor(id: string): Keys {
  return ring()[id] ?? { id, seats: {}, visited: 0 };
}

/** A table's tokens, keyed by seat id, `host` or `invite`. Null marks one that was dropped. */
export type Tokens = Record<string, string | null>;

/** Returns a table's tokens as one flat record, with the last seat used first. */
export function tokensOf({ host, invite, seats, lastSeat = "" }: Keys): Record<string, string> {
  const all = Object.entries({ [lastSeat]: seats[lastSeat], ...seats, host, invite });
  return Object.fromEntries(all.flatMap(([whose, token]) => (token ? [[whose, token]] : [])));
}

let watcher = (_dropped: Record<string, Tokens>) => {};

/** Sets the one callback that runs after each save. It is given any tokens that were dropped. */
export function watchKeys(watch: typeof watcher): void {
  watcher = watch;
}

function save(id: string, now?: Keys): void {
  const [had, has] = [tokensOf(keysFor(id)), now ? tokensOf(now) : {}];
  remember("tables", { ...ring(), [id]: now });
  const dropped = Object.keys(had).filter((whose) => !(whose in has));
  watcher(dropped.length ? { [id]: Object.fromEntries(dropped.map((it) => [it, null])) } : {});
}

/** Merges `more` into a table's keys, and marks the table as just visited. */
export function keep(id: string, more: Partial<Keys>): void {
  save(id, { ...keysFor(id), visited: Date.now(), ...more });
}

/** Stores a seat's token, and makes that the current seat. */
export function keepSeat(id: string, seat: string, token: string): void {
  keep(id, { seats: { ...keysFor(id).seats, [seat]: token } });
  sitIn(id, seat);
}

export function dropToken(id: string, token: string): void {
  const { invite, host, seats } = keysFor(id);
  keep(id, {
    invite: invite === token ? undefined : invite,
    host: host === token ? undefined : host,
    seats: Object.fromEntries(Object.entries(seats).filter(([, held]) => held !== token)),
  });
}

/** Deletes a table's tokens, drafts and unanswered moves from this browser. */
export function forget(id: string): void {
  save(id);
  forgetAll(`draft.${id}.`);
  forgetAll(`outbox.${id}.`);
}

/** Makes a seat this tab's current one, and the one that a new tab opens in. */
export function sitIn(id: string, seat: string): void {
  remember(`seat.${id}`, seat, "sessionStorage");
  keep(id, { lastSeat: seat });
}

/** Returns this tab's seat, or else the last one used, or else any that this browser holds. */
export function currentSeat(id: string): string | undefined {
  const { seats, lastSeat } = keysFor(id);
  const wanted = [recall(`seat.${id}`, "", "sessionStorage"), lastSeat, ...Object.keys(seats)];
  return wanted.find((seat) => seat !== undefined && seat in seats);
}

/** Returns the tokens that open the table but no seat, the host's before the invite. */
export function spectatorTokens({ invite, host }: Keys): string[] {
  return [host, invite].filter((token) => token !== undefined);
}
