/** Caches index cards: those on the table at first, and all of them once they are wanted. */

import { call, INTERNAL } from "./http";
import type { LoreEntry, LoreSeen } from "./types";

export interface KnownLore {
  cards: Record<string, LoreEntry>;
  /** The names and aliases of all the cards that this seat may see, fetched or not, except facts. */
  names: string[];
  /** Whether `cards` has every card that this seat may see. */
  whole: boolean;
}

const RETRY_MS = 3_000;

/** Cards that the socket sent, by id. Null means that the card has gone. */
type Heard = Record<string, LoreEntry | null>;

/** Merges the cards that the socket sends with those fetched over HTTP. */
export class Lore {
  now: KnownLore = { cards: {}, names: [], whole: false };
  /** Cards from the current socket. They override fetched ones, which may be older. */
  private heard: Heard = {};
  private fetched: LoreEntry[] | null = null;
  private names: string[] = [];
  private wanted = false;
  private requestId = 0;
  private readonly path: string;
  private readonly token: string;
  private readonly onChange: (now: KnownLore) => void;

  constructor(path: string, token: string, onChange: (now: KnownLore) => void) {
    this.path = path;
    this.token = token;
    this.onChange = onChange;
  }

  /** Merges in cards from the socket. With `afresh` (a new socket) it fetches what was missed. */
  hear(news: Heard, afresh: boolean): KnownLore {
    if (afresh && this.fetched) this.fetched = Object.values(this.now.cards);
    this.heard = afresh ? news : { ...this.heard, ...news };
    if (afresh) this.fetch();
    return this.merge();
  }

  /** Starts fetching every card, unless that has been asked for already. */
  wantAll(): void {
    if (this.wanted) return;
    this.wanted = true;
    this.fetch();
  }

  /** Fetches every card if they are wanted, or else only their names. */
  private async fetch(): Promise<void> {
    const [requestId, token] = [++this.requestId, this.token];
    try {
      const got = this.wanted
        ? { fetched: (await call<LoreSeen>(`${this.path}/lore`, { token, slow: true })).lore }
        : { names: await call<string[]>(`${INTERNAL}${this.path}/names`, { token }) };
      if (requestId !== this.requestId) return;
      Object.assign(this, got);
      this.onChange(this.merge());
    } catch {
      // Only cards are retried, since somebody is waiting. Names are fetched on reconnecting.
      if (this.wanted) setTimeout(() => requestId === this.requestId && this.fetch(), RETRY_MS);
    }
  }

  private merge(): KnownLore {
    const fetched = Object.fromEntries((this.fetched ?? []).map((card) => [card.id, card]));
    const all = Object.values({ ...fetched, ...this.heard }).filter((card) => card !== null);
    const names = all.flatMap((it) => (it.kind === "fact" ? [] : [...it.aliases, it.name]));
    this.now = {
      cards: Object.fromEntries(all.map((card) => [card.id, card])),
      names: this.fetched ? names : [...this.names, ...names],
      whole: this.fetched !== null,
    };
    return this.now;
  }
}
