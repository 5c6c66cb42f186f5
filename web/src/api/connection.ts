import { keysFor } from "../device/keyring";
import { type Change, withChanges } from "./changes";
import { call, Refusal } from "./http";
import { type Known, Lore } from "./lore";
import { followAddress } from "./moving";
import { type Command, type Doubt, Outbox, type SendOptions } from "./outbox";
import type { Args, Around, Entry, Journal, News, View } from "./types";

export interface Live {
  view: View | null;
  entries: Entry[];
  /** What has just happened, as opposed to history being caught up on. */
  fresh: Entry[];
  online: boolean;
  /** When the server last showed that this page has everything, or 0. */
  heard: number;
  /** The server answers requests, but something in between passes no sockets. */
  blocked: boolean;
  around: Around;
  lore: Known;
  /** Why this token will never be let in. */
  shutOut: Refusal | null;
  doubts: Doubt[];
  /** How often the table has gone back to a backup while this page was open. */
  restores: number;
}

/** How many entries a page opens with. */
export const AT_FIRST = 80;
const PING_MS = 15_000;
const PONG_MS = 4_000;
const TELLING_MS = 3_000;
const LONGEST_WAIT_MS = 3_000;
/** A socket closes with this, plus the status that a request would have been given. */
const REFUSED = 4000;
const FOR_GOOD = [401, 403, 404, 422];
/** In bytes. The server hangs up on more, which would look like a reason to try again. */
const LARGEST_COMMAND = 1024 * 1024;
const NO_ANSWER = new Refusal(0, "The server is not answering.");

type Message = Partial<News> & { pong?: true; detail?: string };

/** One token's line to one table. It reconnects and catches up by itself. */
export class Connection {
  now: Live = {
    view: null,
    entries: [],
    fresh: [],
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
  private onChange: (now: Live) => void = () => {};
  private socket: WebSocket | null = null;
  private readonly address: string;
  private state: "connecting" | "caught up" | "closed" = "connecting";
  /** For each command on its way, in order, which is how they are answered. */
  private unanswered: ((refusal?: Refusal) => void)[] = [];
  private wanted: string[][] = [];
  private resumed = false;
  private opened = false;
  private failures = 0;
  private toldAt = 0;
  /** Sockets in a row that never opened, though a request made just afterwards was answered. */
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

  /** Gives the function that hangs up. */
  open(onChange: (now: Live) => void): () => void {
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
      this.state = "closed";
    };
  }

  /** Has these verbs' offers sent, until the function that it returns is called. */
  want(verbs: string[]): () => void {
    const ask = (wanted: string[][]) => {
      this.wanted = wanted;
      // Later, so that one panel can hand an offer on to the next.
      queueMicrotask(() => {
        if (wanted === this.wanted) this.say({ offers: this.offers() });
      });
    };
    ask([...this.wanted, verbs]);
    return () => ask(this.wanted.filter((each) => each !== verbs));
  }

  /** Sends a move, about the table as this page shows it unless `about` is an earlier version. */
  send(verb: string, args: Args = {}, options: SendOptions & { about?: number } = {}) {
    this.toldAt = 0;
    return this.outbox.send(verb, args, options.about ?? this.now.view?.version ?? null, options);
  }

  /** Has practice partners wait, since there is more to come. */
  telling(): void {
    if (Date.now() - this.toldAt < TELLING_MS) return;
    this.toldAt = Date.now();
    this.say({ telling: true });
  }

  async loadEarlier(): Promise<void> {
    const first = () => this.now.entries[0]?.seq ?? 1;
    const page = `${this.path}/journal?before=${first()}&limit=200`;
    const { entries } = await call<Journal>(page, { token: this.token });
    this.change({ entries: [...entries.filter(({ seq }) => seq < first()), ...this.now.entries] });
  }

  private offers(): string[] {
    return [...new Set(this.wanted.flat())];
  }

  private post(command: Command): Promise<void> {
    return new Promise((done, fail) => {
      // The outbox keeps it for the next page.
      if (this.state === "closed") return;
      if (new Blob([JSON.stringify(command)]).size > LARGEST_COMMAND) {
        throw new Refusal(413, "That is too much to send at once.");
      }
      if (this.state !== "caught up" || !this.say(command)) throw this.now.shutOut ?? NO_ANSWER;
      this.unanswered.push((refusal) => (refusal ? fail(refusal) : done()));
      this.listenOut();
    });
  }

  private say(message: object): boolean {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }

  private listenOut(): void {
    this.after(this.unanswered.length ? PONG_MS : PING_MS, () => this.check());
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(this.address);
    let detail = "This link does not open a table.";
    this.socket = socket;
    this.opened = false;
    this.after(PING_MS, () => this.lost());
    // The last entry is asked for again, to see that it is still there.
    const last = this.now.entries.at(-1);
    socket.onopen = () => {
      const { host } = keysFor(this.tableId);
      const from = last ? { after: last.seq - 1 } : { last: AT_FIRST };
      const wants = { changes: true, browser: true, offers: this.offers() };
      this.say({ token: this.token, host, ...from, ...wants });
      this.opened = true;
    };
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      const { view: whole, entries = [] } = message;
      const wentBack = Number(whole?.version) < (this.now.view?.version ?? 0);
      if (wentBack || (whole && last && entries[0]?.at !== last.at)) return this.startAgain();
      detail = message.detail ?? detail;
      if (!message.detail && !message.pong) this.take(message);
      else if (message.pong && this.state === "caught up") this.change({ heard: Date.now() });
      this.listenOut();
    };
    socket.onclose = ({ code }) => {
      if (!FOR_GOOD.includes(code - REFUSED)) return this.lost();
      this.hangUp();
      this.change({ shutOut: new Refusal(code - REFUSED, detail) });
    };
  }

  /** The server has an older backup of the table, so nothing that is held here can be trusted. */
  private startAgain(): void {
    this.change({ view: null, entries: [], fresh: [], restores: this.now.restores + 1 });
    this.connect();
  }

  /** A phone that slept holds a socket that looks open and is not. */
  private check(): void {
    if (this.say({ ping: true })) this.after(PONG_MS, () => this.lost());
    else this.connect();
  }

  private lost(): void {
    this.hangUp();
    this.change({ online: false });
    if (!this.opened) this.askWhy();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.failures++);
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  private async askWhy(): Promise<void> {
    const answered = await call(`${this.path}/seats`, { token: this.token }).then(
      () => true,
      () => false,
    );
    this.unopened = answered && !this.now.online ? this.unopened + 1 : 0;
    // Once or twice may be a server that has only just started.
    this.change({ blocked: this.unopened > 2 });
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.state = "connecting";
    for (const answer of this.unanswered.splice(0)) answer(NO_ANSWER);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }

  private take(message: Message): void {
    const { view: whole, changes = [], entries = [], more, around, lore, answer } = message;
    const { view, entries: known, fresh } = this.now;
    const news = entries.filter(({ seq }) => seq > (known.at(-1)?.seq ?? 0));
    const live = this.state === "caught up";
    this.failures = this.unopened = 0;
    this.change({
      view: withChanges(whole ?? view, changes as Change[]),
      entries: news.length ? [...known, ...news] : known,
      fresh: live && news.length ? news : fresh,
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

  private change(changes: Partial<Live>): void {
    this.now = { ...this.now, ...changes };
    this.onChange(this.now);
  }
}
