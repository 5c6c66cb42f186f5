/** The WebSocket to a table, and the state that it keeps up to date. */

import { keysFor } from "../device/keyring";
import { type Change, withChanges } from "./changes";
import { call, Refusal } from "./http";
import { type KnownLore, Lore } from "./lore";
import { followAddress } from "./moving";
import { type Command, type Doubt, Outbox, type SendOptions } from "./outbox";
import type { Args, Around, Entry, Journal, News, View } from "./types";

/** All that a page knows of its table, and of its connection to the server. */
export interface ConnectionState {
  view: View | null;
  entries: Entry[];
  /** The last entry that came while the page was catching up or out of sight, and so not live. */
  missedThrough: number;
  online: boolean;
  /** When the server last confirmed that this page is up to date, in epoch milliseconds, or 0. */
  heard: number;
  /** Whether HTTP requests get through but WebSockets do not, as behind some proxies. */
  blocked: boolean;
  around: Around;
  lore: KnownLore;
  /** The server's final refusal of this token, after which the connection stops retrying. */
  shutOut: Refusal | null;
  doubts: Doubt[];
  /** How many times the table has been restored from a backup while this page was open. */
  restores: number;
}

/** How many journal entries a page loads at first. */
export const INITIAL_ENTRIES = 80;
const PING_MS = 15_000;
const PONG_MS = 4_000;
const TELLING_MS = 3_000;
const LONGEST_WAIT_MS = 3_000;
/** A refused socket's close code is this number plus an HTTP status. */
const REFUSED = 4000;
const FINAL_STATUSES = [401, 403, 404, 422];
/** The server closes the socket on a larger command, which would look like a reason to retry. */
const MAX_COMMAND_BYTES = 1024 * 1024;
const NO_ANSWER = new Refusal(0, "The server is not answering.");

type Message = Partial<News> & { pong?: true; detail?: string };

/** One token's live connection to one table. It reconnects and catches up by itself. */
export class Connection {
  now: ConnectionState = {
    view: null,
    entries: [],
    missedThrough: 0,
    online: true,
    heard: 0,
    blocked: false,
    around: {
      here: [],
      claims: [],
      reach: { origin: "", audience: "machine", carrier: null, tunnel_down: false, lasts: true },
    },
    lore: { cards: {}, names: [], whole: false },
    shutOut: null,
    doubts: [],
    restores: 0,
  };
  readonly path: string;
  readonly token: string;
  readonly outbox: Outbox;
  readonly lore: Lore;
  private onChange: (now: ConnectionState) => void = () => {};
  private socket: WebSocket | null = null;
  private readonly address: string;
  private state: "connecting" | "caught up" | "closed" = "connecting";
  /** A callback for each command in flight, oldest first, since the server answers in order. */
  private unanswered: ((refusal?: Refusal) => void)[] = [];
  private wanted: string[][] = [];
  private resumed = false;
  private opened = false;
  private failures = 0;
  private toldAt = 0;
  /** How many sockets in a row failed to open although an HTTP request then succeeded. */
  private unopened = 0;
  private readonly tableId: string;
  private timer: number | undefined;

  constructor(tableId: string, token: string) {
    this.path = `/tables/${tableId}`;
    this.token = token;
    this.tableId = tableId;
    this.address = `${location.origin.replace("http", "ws")}/api/v1${this.path}/live`;
    this.lore = new Lore(this.path, token, (lore) => this.change({ lore }));
    this.outbox = new Outbox(
      `${tableId}.${token.slice(0, 8)}`,
      (command) => this.post(command),
      (doubts) => this.change({ doubts }),
    );
  }

  /** Connects, and calls `onChange` with each new state. Returns a function that disconnects. */
  open(onChange: (now: ConnectionState) => void): () => void {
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
      this.disconnect();
      this.state = "closed";
    };
  }

  /** Subscribes to these verbs' offers. Returns a function that unsubscribes. */
  want(verbs: string[]): () => void {
    const ask = (wanted: string[][]) => {
      this.wanted = wanted;
      // Deferred, so that an offer is not dropped when one panel closes and the next wants it.
      queueMicrotask(() => {
        if (wanted === this.wanted) this.sendMessage({ offers: this.offers() });
      });
    };
    ask([...this.wanted, verbs]);
    return () => ask(this.wanted.filter((each) => each !== verbs));
  }

  /** Sends a move, and settles when it is answered. `about` defaults to the version on show. */
  send(verb: string, args: Args = {}, options: SendOptions & { about?: number } = {}) {
    this.toldAt = 0;
    return this.outbox.send(verb, args, options.about ?? this.now.view?.version ?? null, options);
  }

  /** Tells the server that the player is still typing, so that practice partners wait. */
  telling(): void {
    if (Date.now() - this.toldAt < TELLING_MS) return;
    this.toldAt = Date.now();
    this.sendMessage({ telling: true });
  }

  /** Fetches up to 200 journal entries from before the oldest one held. */
  async loadEarlier(): Promise<void> {
    const first = () => this.now.entries[0]?.seq ?? 1;
    const page = `${this.path}/journal?before=${first()}&limit=200`;
    const { entries } = await call<Journal>(page, { token: this.token });
    this.change({ entries: [...entries.filter(({ seq }) => seq < first()), ...this.now.entries] });
  }

  private offers(): string[] {
    return [...new Set(this.wanted.flat())];
  }

  /** Sends a command once. Rejects if it is refused, or if the socket is down or drops. */
  private post(command: Command): Promise<void> {
    return new Promise((done, fail) => {
      // The promise never settles, so the outbox keeps the command for the next page.
      if (this.state === "closed") return;
      if (new Blob([JSON.stringify(command)]).size > MAX_COMMAND_BYTES) {
        throw new Refusal(413, "That is too much to send at once.");
      }
      if (this.state !== "caught up" || !this.sendMessage(command))
        throw this.now.shutOut ?? NO_ANSWER;
      this.unanswered.push((refusal) => (refusal ? fail(refusal) : done()));
      this.scheduleCheck();
    });
  }

  /** Sends a message if the socket is open, and returns whether it was. */
  private sendMessage(message: object): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  private scheduleCheck(): void {
    this.setTimer(this.unanswered.length ? PONG_MS : PING_MS, () => this.check());
  }

  private connect(): void {
    this.disconnect();
    const socket = new WebSocket(this.address);
    let detail = "This link does not open a table.";
    this.socket = socket;
    this.opened = false;
    this.setTimer(PING_MS, () => this.reconnectLater());
    // Ask for the last entry again: if it differs, the table was restored from a backup.
    const last = this.now.entries.at(-1);
    socket.onopen = () => {
      const { host } = keysFor(this.tableId);
      const from = last ? { after: last.seq - 1 } : { last: INITIAL_ENTRIES };
      const wants = { changes: true, browser: true, offers: this.offers() };
      this.sendMessage({ token: this.token, host, ...from, ...wants });
      this.opened = true;
    };
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      const { view: whole, entries = [] } = message;
      const wentBack = Number(whole?.version) < (this.now.view?.version ?? 0);
      if (wentBack || (whole && last && entries[0]?.at !== last.at))
        return this.resetAfterRestore();
      detail = message.detail ?? detail;
      if (!message.detail && !message.pong) this.receive(message);
      else if (message.pong && this.state === "caught up") this.change({ heard: Date.now() });
      this.scheduleCheck();
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_STATUSES.includes(code - REFUSED)) return this.reconnectLater();
      this.disconnect();
      this.change({ shutOut: new Refusal(code - REFUSED, detail) });
    };
  }

  /** Drops the view and journal and reconnects, since the table has gone back to a backup. */
  private resetAfterRestore(): void {
    this.change({ view: null, entries: [], missedThrough: 0, restores: this.now.restores + 1 });
    this.connect();
  }

  /** Pings, and reconnects if no answer comes. After sleep, a socket may only look open. */
  private check(): void {
    if (this.sendMessage({ ping: true })) this.setTimer(PONG_MS, () => this.reconnectLater());
    else this.connect();
  }

  /** Goes offline, and reconnects after an exponential backoff with jitter. */
  private reconnectLater(): void {
    this.disconnect();
    this.change({ online: false });
    if (!this.opened) this.detectBlocking();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++);
    this.setTimer(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  /** Tries an HTTP request, to tell a server that is down from a network that blocks sockets. */
  private async detectBlocking(): Promise<void> {
    const answered = await call(`${this.path}/seats`, { token: this.token }).then(
      () => true,
      () => false,
    );
    this.unopened = answered && !this.now.online ? this.unopened + 1 : 0;
    // Once or twice may be a server that has only just started.
    this.change({ blocked: this.unopened > 2 });
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.state = "connecting";
    for (const answer of this.unanswered.splice(0)) answer(NO_ANSWER);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Sets the connection's one timer, which cancels whatever it was set for before. */
  private setTimer(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }

  /** Applies a message to the state. Once caught up, it resends the unanswered commands. */
  private receive(message: Message): void {
    const { view: whole, changes = [], entries = [], more, around, lore, answer } = message;
    const { view, entries: known, missedThrough } = this.now;
    const news = entries.filter(({ seq }) => seq > (known.at(-1)?.seq ?? 0));
    const last = news.at(-1);
    const live = this.state === "caught up";
    this.failures = this.unopened = 0;
    this.change({
      view: withChanges(whole ?? view, changes as Change[]),
      entries: news.length ? [...known, ...news] : known,
      missedThrough: (live && !document.hidden) || !last ? missedThrough : last.seq,
      online: true,
      heard: more ? this.now.heard : Date.now(),
      blocked: false,
      lore: lore || whole ? this.lore.hear(lore ?? {}, Boolean(whole)) : this.now.lore,
      around: around ?? this.now.around,
    });
    if (around) followAddress(around.reach, this.tableId, this.token);
    if (answer) {
      const { status, detail } = answer;
      this.unanswered.shift()?.(detail ? new Refusal(status, detail) : undefined);
    }
    if (live || more) return;
    this.state = "caught up";
    for (const doubt of this.now.doubts) if (doubt.state === "trying") doubt.tryAgain();
    if (!this.resumed) this.outbox.resume();
    this.resumed = true;
  }

  private change(changes: Partial<ConnectionState>): void {
    this.now = { ...this.now, ...changes };
    this.onChange(this.now);
  }
}
