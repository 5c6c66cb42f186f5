/** Moves whose fate is not yet known. Each keeps its retry key, so that it is made only once. */

import { returnDraft, type SentDraft, spendDraft, takeDraft } from "../device/drafts";
import { recall, remember } from "../device/storage";
import { isRefusal, Refusal, reasonFor } from "./http";
import type { Args } from "./types";

export interface Command {
  verb: string;
  args: Args;
  /** The version of the table that its sender saw. */
  about: number | null;
  key: string;
}

export interface SendOptions {
  /** The name of the draft that the move was typed in, which is put away once it is made. */
  draft?: string;
  /** Sending it twice means doing it twice, as with a tick of a clock. */
  repeatable?: boolean;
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

/** A move that the table refused. */
export class RefusedMove extends Refusal {
  /** Tells the player, for when the control that sent the move is no longer there to. */
  readonly announce: () => void;

  constructor({ status, message }: Refusal, announce: () => void) {
    super(status, message);
    this.announce = announce;
  }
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
  send(verb: string, args: Args, about: number | null, options: SendOptions = {}): Promise<void> {
    const earlier = options.repeatable ? undefined : this.sameMove(verb, args);
    if (earlier) return this.retry(earlier);
    const draft = options.draft ? takeDraft(options.draft) : undefined;
    const kept = { command: { verb, args, about, key: newKey() }, draft, at: Date.now() };
    remember(this.shelf, [...this.kept, kept]);
    return this.start(kept, false);
  }

  /** Settles once no earlier save of this draft is in doubt, so that the next can build on it. */
  async answered(draft: string): Promise<void> {
    const saves = this.kept.filter((kept) => kept.draft?.name === draft);
    await Promise.allSettled(saves.map((kept) => this.retry(kept)));
  }

  /** Takes up what an earlier page left unanswered. No form is waiting to show a refusal. */
  resume(): void {
    for (const kept of this.kept) {
      this.start(kept, true).catch((error) => error instanceof RefusedMove && error.announce());
    }
  }

  /** Only the latest move of its verb counts, since yes, no and yes again are three moves. */
  private sameMove(verb: string, args: Args): Kept | undefined {
    const latest = this.kept.findLast(({ command }) => command.verb === verb);
    if (!latest || JSON.stringify(latest.command.args) !== JSON.stringify(args)) return undefined;
    // Long after, only words still lying in their box are the same move. A pause is a new one.
    return !isStale(latest.at) || latest.draft?.value !== undefined ? latest : undefined;
  }

  private retry(kept: Kept): Promise<void> {
    const sending = this.start(kept, true);
    this.doubts.get(kept.command.key)?.tryAgain();
    return sending;
  }

  private start(kept: Kept, inDoubt: boolean): Promise<void> {
    const { key } = kept.command;
    const sending =
      this.sending.get(key) ??
      this.deliver(kept, inDoubt).then(
        () => this.finish(kept, spendDraft),
        (failure) => {
          this.finish(kept, returnDraft);
          if (!(failure instanceof Refusal)) throw failure;
          throw new RefusedMove(failure, () => this.announce(kept.command, failure.message));
        },
      );
    this.sending.set(key, sending);
    return sending;
  }

  private announce({ key, verb }: Command, reason: string): void {
    const dismiss = () => this.doubt(key, undefined);
    this.doubt(key, { key, verb, reason, state: "refused", tryAgain: dismiss, letGo: dismiss });
  }

  private finish({ command: { key }, draft }: Kept, settleDraft: typeof spendDraft): void {
    const rest = this.kept.filter(({ command }) => command.key !== key);
    // Another tab may have finished it already.
    if (draft && rest.length < this.kept.length) settleDraft(draft);
    remember(this.shelf, rest.length ? rest : undefined);
    this.sending.delete(key);
    this.doubt(key, undefined);
  }

  private async deliver({ command, at }: Kept, inDoubt: boolean): Promise<void> {
    let [since, reason] = [at, "The server did not answer."];
    for (let tries = 0; ; tries++) {
      const stale = isStale(since);
      if (tries || stale) {
        await this.wait(command, reason, stale ? null : (RESEND_MS[tries - 1] ?? LONGEST_WAIT_MS));
      }
      if (stale) since = Date.now();
      try {
        await this.post(command);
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
