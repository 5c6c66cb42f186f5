import { call, Refusal } from "./http";
import type { Args, Entry, Journal, Update, View } from "./types";

export interface Snapshot {
  view: View | null;
  entries: Entry[];
  /** What has just happened, as opposed to history being caught up on. */
  fresh: Entry[];
  online: boolean;
  /** Why this token will never be let in. */
  shutOut: Refusal | null;
}

const PING_MS = 15_000;
const PONG_MS = 4_000;
const LONGEST_WAIT_MS = 3_000;
const RESEND_MS = [300, 700, 1500, 3000, 5000];
/** A socket closes with this, plus the status that a request would have been given. */
const REFUSED = 4000;
const FOR_GOOD = [401, 403, 404];

/** One token's line to one table. It reconnects and catches up by itself. */
export class Connection {
  now: Snapshot = { view: null, entries: [], fresh: [], online: true, shutOut: null };
  readonly path: string;
  readonly token: string;
  private onChange: (now: Snapshot) => void = () => {};
  private socket: WebSocket | null = null;
  /** The last entry that the socket gave. A command's own answer may run ahead of it. */
  private heard: number | undefined;
  private failures = 0;
  private timer: number | undefined;

  constructor(tableId: string, token: string) {
    this.path = `/tables/${tableId}`;
    this.token = token;
  }

  /** Gives the function that hangs up. */
  open(onChange: (now: Snapshot) => void): () => void {
    this.onChange = onChange;
    const wake = () => {
      if (!document.hidden && !this.now.shutOut) this.check();
    };
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
    this.connect();
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      this.onChange = () => {};
      this.hangUp();
    };
  }

  /** A lost reply is asked for again under the same key, so the move is made once. */
  async send(verb: string, args: Args = {}, about: string | null = null): Promise<void> {
    const body = { verb, args, about, key: newKey() };
    for (const wait of [...RESEND_MS, null]) {
      try {
        const update = await call<Update>(`${this.path}/commands`, { token: this.token, body });
        return this.take(update, true);
      } catch (error) {
        if (wait === null || (error instanceof Refusal && !error.passing)) throw error;
        await new Promise((resolve) => setTimeout(resolve, wait));
      }
    }
  }

  async loadEarlier(): Promise<void> {
    const before = this.now.entries[0]?.seq ?? 1;
    const page = `${this.path}/journal?before=${before}&limit=200`;
    const { entries } = await call<Journal>(page, { token: this.token });
    this.change({ entries: merged(this.now.entries, entries) });
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(
      `${location.origin.replace("http", "ws")}/api/v1${this.path}/live`,
    );
    let caughtUp = false;
    let detail = "This link does not open a table.";
    this.socket = socket;
    this.after(PING_MS, () => this.lost());
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, after: this.heard }));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.after(PING_MS, () => this.check());
      detail = message.detail ?? detail;
      if (!message.view) return;
      this.failures = 0;
      this.heard = message.entries.at(-1)?.seq ?? this.heard;
      this.take(message, caughtUp);
      caughtUp = true;
    };
    socket.onclose = ({ code }) => {
      if (!FOR_GOOD.includes(code - REFUSED)) return this.lost();
      this.hangUp();
      this.change({ shutOut: new Refusal(code - REFUSED, detail) });
    };
  }

  /** A phone that slept holds a socket that looks open and is not. */
  private check(): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send('{"ping":true}');
      this.after(PONG_MS, () => this.lost());
    } else {
      this.connect();
    }
  }

  private lost(): void {
    this.hangUp();
    this.change({ online: false });
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++);
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }

  private take({ view, entries }: Update, live: boolean): void {
    const { view: held, entries: known, fresh, online } = this.now;
    const recent = new Set(known.slice(-100).map((entry) => entry.seq));
    const news = entries.filter((entry) => !recent.has(entry.seq));
    this.change({
      view: held && held.version >= view.version ? held : view,
      entries: news.length ? merged(known, news) : known,
      fresh: live && news.length ? news : fresh,
      online: online || this.socket?.readyState === WebSocket.OPEN,
    });
  }

  private change(changes: Partial<Snapshot>): void {
    this.now = { ...this.now, ...changes };
    this.onChange(this.now);
  }
}

function merged(known: Entry[], more: Entry[]): Entry[] {
  const bySeq = new Map([...known, ...more].map((entry) => [entry.seq, entry]));
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** Not `crypto.randomUUID`, which browsers withhold over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}
