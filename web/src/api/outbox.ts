/** Moves whose fate is not yet known. Each keeps its retry key, so that it is made only once. */

import { type SentDraft, spendDraft } from "../device/drafts";
import { recall, remember } from "../device/storage";
import { isRefusal, Refusal, reasonFor } from "./http";
import type { Args } from "./types";

export interface Command {
  verb: string;
  args: Args;
  about: string | null;
  key: string;
}

interface Kept {
  command: Command;
  draft?: SentDraft;
  at: number;
}

/** What the player is told of a move that has gone unanswered. */
export interface Doubt {
  key: string;
  verb: string;
  reason: string;
  /** It is being sent again; or it is too old to send unasked; or it turned out to be refused. */
  state: "trying" | "stale" | "refused";
  tryAgain: () => void;
  letGo: () => void;
}

const RESEND_MS = [300, 700, 1500, 3000];
const LONGEST_WAIT_MS = 5000;
/** After this the table has moved on, and a move that turned up by itself would be a surprise. */
const STALE_MS = 5 * 60_000;
const isStale = (since: number) => Date.now() - since > STALE_MS;

export class Outbox {
  private readonly shelf: string;
  private readonly post: (command: Command) => Promise<void>;
  private readonly onDoubts: (doubts: Doubt[]) => void;
  private readonly sending = new Map<string, Promise<void>>();
  private readonly doubts = new Map<string, Doubt>();

  constructor(name: string, post: Outbox["post"], onDoubts: Outbox["onDoubts"]) {
    this.shelf = `outbox.${name}`;
    this.post = post;
    this.onDoubts = onDoubts;
  }

  get kept(): Kept[] {
    return recall<Kept[]>(this.shelf, []);
  }

  /** Settles when the server has answered. Sending the same move meanwhile is only a retry. */
  send(verb: string, args: Args, about: string | null, draft?: SentDraft): Promise<void> {
    const move = JSON.stringify([verb, args, about]);
    const earlier = this.kept.find(({ command, at, draft }) => {
      // Long after, only words still lying in their box are the same move. A pause is a new one.
      const current = !isStale(at) || draft?.value !== undefined;
      return current && JSON.stringify([command.verb, command.args, command.about]) === move;
    });
    if (earlier) {
      const sending = this.start(earlier, true);
      this.doubts.get(earlier.command.key)?.tryAgain();
      return sending;
    }
    const kept = { command: { verb, args, about, key: newKey() }, draft, at: Date.now() };
    remember(this.shelf, [...this.kept, kept]);
    return this.start(kept, false);
  }

  /** Takes up what an earlier page left unanswered. No form is waiting to show a refusal. */
  resume(): void {
    for (const kept of this.kept) {
      const { key, verb } = kept.command;
      this.start(kept, true).catch((error) => {
        if (!(error instanceof Refusal)) return;
        const dismiss = () => this.doubt(key, undefined);
        const reason = reasonFor(error);
        this.doubt(key, { key, verb, reason, state: "refused", tryAgain: dismiss, letGo: dismiss });
      });
    }
  }

  private start(kept: Kept, inDoubt: boolean): Promise<void> {
    const { key } = kept.command;
    const sending =
      this.sending.get(key) ??
      this.deliver(kept, inDoubt).finally(() => {
        const rest = this.kept.filter(({ command }) => command.key !== key);
        remember(this.shelf, rest.length ? rest : undefined);
        this.sending.delete(key);
        this.doubt(key, undefined);
      });
    this.sending.set(key, sending);
    return sending;
  }

  private async deliver({ command, draft, at }: Kept, inDoubt: boolean): Promise<void> {
    let [since, reason] = [at, "The server did not answer."];
    for (let tries = 0; ; tries++) {
      const stale = isStale(since);
      if (tries || stale) {
        await this.wait(command, reason, stale ? null : (RESEND_MS[tries - 1] ?? LONGEST_WAIT_MS));
      }
      if (stale) since = Date.now();
      try {
        await this.post(command);
        if (draft) spendDraft(draft);
        return;
      } catch (error) {
        // These come before the key is looked up, so they say nothing of an earlier try.
        const unheard = (inDoubt || tries > 0) && isRefusal(error, 408, 429);
        if (error instanceof Refusal && !error.passing && !unheard) throw error;
        reason = reasonFor(error);
      }
    }
  }

  /** With no time given, until the player says. */
  private wait({ key, verb }: Command, reason: string, ms: number | null): Promise<void> {
    return new Promise((tryAgain, fail) => {
      const letGo = () => fail(new Error("That may or may not have been done. Look at the story."));
      if (ms !== null) setTimeout(tryAgain, ms);
      const state = ms === null ? "stale" : "trying";
      this.doubt(key, { key, verb, reason, state, tryAgain: () => tryAgain(), letGo });
    });
  }

  private doubt(key: string, doubt: Doubt | undefined): void {
    if (doubt) this.doubts.set(key, doubt);
    else if (!this.doubts.delete(key)) return;
    this.onDoubts([...this.doubts.values()]);
  }
}

/** Not `crypto.randomUUID`, which browsers withhold over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("-");
}
