import { sentDraft } from "../device/drafts";
import { call, Refusal } from "./http";
import { type Doubt, Outbox } from "./outbox";
import type { Args, Entry, Journal, Update, View } from "./types";

export interface Snapshot {
  view: View | null;
  entries: Entry[];
  /** What has just happened, as opposed to history being caught up on. */
  fresh: Entry[];
  online: boolean;
  /** Why this token will never be let in. */
  shutOut: Refusal | null;
  doubts: Doubt[];
  /** How often the table has gone back to a backup while this page was open. */
  restores: number;
}

const PING_MS = 15_000;
const PONG_MS = 4_000;
const LONGEST_WAIT_MS = 3_000;
/** A socket closes with this, plus the status that a request would have been given. */
const REFUSED = 4000;
const FOR_GOOD = [401, 403, 404];

/** One token's line to one table. It reconnects and catches up by itself. */
export class Connection {
  now: Snapshot = {
    view: null,
    entries: [],
    fresh: [],
    online: true,
    shutOut: null,
    doubts: [],
    restores: 0,
  };
  readonly path: string;
  readonly token: string;
  readonly outbox: Outbox;
  private onChange: (now: Snapshot) => void = () => {};
  private socket: WebSocket | null = null;
  /** The last entry that the socket gave. A command's own answer may run ahead of it. */
  private heard: Entry | undefined;
  private failures = 0;
  private timer: number | undefined;

  constructor(tableId: string, token: string) {
    this.path = `/tables/${tableId}`;
    this.token = token;
    this.outbox = new Outbox(
      `${tableId}.${token.slice(0, 8)}`,
      async (body) => this.take(await call<Update>(`${this.path}/commands`, { token, body }), true),
      (doubts) => this.change({ doubts }),
    );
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
    this.outbox.resume();
    return () => {
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      this.onChange = () => {};
      this.hangUp();
    };
  }

  /** `draft` names the draft that the move was typed in, which is put away once it is made. */
  send(verb: string, args: Args = {}, about: string | null = null, draft?: string): Promise<void> {
    return this.outbox.send(verb, args, about, draft ? sentDraft(draft) : undefined);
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
    // The last entry is asked for again, to see that it is still there.
    const [last, version] = [this.heard, this.now.view?.version ?? 0];
    const hello = { token: this.token, after: last && last.seq - 1 };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.after(PING_MS, () => this.check());
      detail = message.detail ?? detail;
      if (!message.view) return;
      const parted = (last && message.entries[0]?.at !== last.at) || message.view.version < version;
      if (parted && !caughtUp) return this.startAgain();
      if (!caughtUp)
        for (const doubt of this.now.doubts) doubt.state === "trying" && doubt.tryAgain();
      this.failures = 0;
      this.heard = message.entries.at(-1) ?? this.heard;
      this.take(message, caughtUp);
      caughtUp = true;
    };
    socket.onclose = ({ code }) => {
      if (!FOR_GOOD.includes(code - REFUSED)) return this.lost();
      this.hangUp();
      this.change({ shutOut: new Refusal(code - REFUSED, detail) });
    };
  }

  /** The server has an older backup of the table, so nothing that is held here can be trusted. */
  private startAgain(): void {
    this.heard = undefined;
    this.change({ view: null, entries: [], fresh: [], restores: this.now.restores + 1 });
    this.connect();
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
