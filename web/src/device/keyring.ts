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
  visited: number;
}

const ring = () => recall<Record<string, Keys>>("tables", {});

export function myTables(): Keys[] {
  return Object.values(ring()).sort((a, b) => b.visited - a.visited);
}

export function keysFor(id: string): Keys {
  return ring()[id] ?? { id, seats: {}, visited: 0 };
}

/** By seat, `host` or `invite`. Null is for one that has been dropped. */
export type Tokens = Record<string, string | null>;

export function tokensOf({ host, invite, seats, lastSeat = "" }: Keys): Record<string, string> {
  const all = Object.entries({ [lastSeat]: seats[lastSeat], ...seats, host, invite });
  return Object.fromEntries(all.flatMap(([whose, token]) => (token ? [[whose, token]] : [])));
}

let watcher = (_dropped: Record<string, Tokens>) => {};

export function watchKeys(watch: typeof watcher): void {
  watcher = watch;
}

function save(id: string, now?: Keys): void {
  const [had, has] = [tokensOf(keysFor(id)), now ? tokensOf(now) : {}];
  remember("tables", { ...ring(), [id]: now });
  const dropped = Object.keys(had).filter((whose) => !(whose in has));
  watcher(dropped.length ? { [id]: Object.fromEntries(dropped.map((it) => [it, null])) } : {});
}

export function keep(id: string, more: Partial<Keys>): void {
  save(id, { ...keysFor(id), visited: Date.now(), ...more });
}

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

export function forget(id: string): void {
  save(id);
  forgetAll(`draft.${id}.`);
  forgetAll(`outbox.${id}.`);
}

/** Each tab has its own seat, and a new tab opens in the last one used. */
export function sitIn(id: string, seat: string): void {
  remember(`seat.${id}`, seat, "sessionStorage");
  keep(id, { lastSeat: seat });
}

export function currentSeat(id: string): string | undefined {
  const { seats, lastSeat } = keysFor(id);
  const wanted = [recall(`seat.${id}`, "", "sessionStorage"), lastSeat, ...Object.keys(seats)];
  return wanted.find((seat) => seat !== undefined && seat in seats);
}

/** The keys that open the table but no seat, the strongest first. */
export function spectatorTokens({ invite, host }: Keys): string[] {
  return [host, invite].filter((token) => token !== undefined);
}
