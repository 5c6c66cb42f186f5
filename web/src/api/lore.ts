/** The lore that this page knows: what lies on the table, and all of it once that is wanted. */

import { call, INTERNAL } from "./http";
import type { LoreEntry, LoreSeen } from "./types";

export interface Known {
  cards: Record<string, LoreEntry>;
  /** Of every card that can be seen, fetched or not. */
  names: string[];
  whole: boolean;
}

const RETRY_MS = 3_000;

type Heard = Record<string, LoreEntry | null>;

export class Lore {
  now: Known = { cards: {}, names: [], whole: false };
  /** From this socket. It is never behind a request for long, so it is laid over any answer. */
  private heard: Heard = {};
  private fetched: LoreEntry[] | null = null;
  private names: string[] = [];
  private wanted = false;
  private asked = 0;
  private readonly path: string;
  private readonly token: string;
  private readonly onChange: (now: Known) => void;

  constructor(path: string, token: string, onChange: (now: Known) => void) {
    this.path = path;
    this.token = token;
    this.onChange = onChange;
  }

  /** With `afresh`, anything may have been missed. */
  hear(news: Heard, afresh: boolean): Known {
    if (afresh) this.fetched &&= Object.values(this.now.cards);
    this.heard = afresh ? news : { ...this.heard, ...news };
    if (afresh) this.fetch();
    return this.merge();
  }

  wantAll(): void {
    if (this.wanted) return;
    this.wanted = true;
    this.fetch();
  }

  private async fetch(): Promise<void> {
    const [asked, token] = [++this.asked, this.token];
    try {
      const got = this.wanted
        ? { fetched: (await call<LoreSeen>(`${this.path}/lore`, { token, slow: true })).lore }
        : { names: await call<string[]>(`${INTERNAL}${this.path}/names`, { token }) };
      if (asked !== this.asked) return;
      Object.assign(this, got);
      this.onChange(this.merge());
    } catch {
      // Names are asked for again when the socket comes back. Somebody is waiting for the cards.
      if (this.wanted) setTimeout(() => asked === this.asked && this.fetch(), RETRY_MS);
    }
  }

  private merge(): Known {
    const fetched = Object.fromEntries((this.fetched ?? []).map((card) => [card.id, card]));
    const all = Object.values({ ...fetched, ...this.heard }).filter((card) => card !== null);
    const names = all.flatMap(({ kind, name }) => (kind === "fact" ? [] : name));
    this.now = {
      cards: Object.fromEntries(all.map((card) => [card.id, card])),
      names: this.fetched ? names : [...this.names, ...names],
      whole: this.fetched !== null,
    };
    return this.now;
  }
}
