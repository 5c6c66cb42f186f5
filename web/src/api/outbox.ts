/** Stores and retries unanswered moves. Each keeps its retry key, so that it is made only once. */

import { returnDraft, type SentDraft, spendDraft, takeDraft } from "../device/drafts";
import { recall, remember } from "../device/storage";
import { isPassing, isRefusal, Refusal, reasonFor } from "./http";
import type { Args } from "./types";

export interface Command {
  verb: string;
  args: Args;
  /** The version of the table that its sender saw. */
  about: number | null;
  key: string;
}

export interface SendOptions {
  /** The name of the draft that the move was typed in. It is cleared once the move is made. */
  draft?: string;
  /** Whether sending the same move twice means doing it twice, as with a tick of a clock. */
  repeatable?: boolean;
}

/** An unanswered command, with its draft and when it was first sent, in epoch milliseconds. */
interface StoredCommand {
  command: Command;
  draft?: SentDraft;
  at: number;
}

/** A notice to the player that a move is unanswered, or was refused after its form closed. */
export interface Doubt {
  key: string;
  verb: string;
  reason: string;
  /** Whether it is being retried, is too old to resend without asking, or has been refused. */
  state: "trying" | "stale" | "refused";
  tryAgain: () => void;
  letGo: () => void;
}

/** A move that the table refused. */
export class RefusedMove extends Refusal {
  /** Shows the refusal as a `Doubt`. Call it when the control that sent the move has gone. */
  readonly announce: () => void;

  constructor({ status, message }: Refusal, announce: () => void) {
    super(status, message);
    this.announce = announce;
  }
}

const RESEND_MS = [300, 700, 1500, 3000];
const LONGEST_WAIT_MS = 5000;
/** A move older than this is resent only if the player asks, since the table has moved on. */
const STALE_MS = 5 * 60_000;
const isStale = (since: number) => Date.now() - since > STALE_MS;

/** One token's unanswered commands. They are kept in localStorage, so they survive a reload. */
export class Outbox {
  private readonly storageKey: string;
  private readonly post: (command: Command) => Promise<void>;
  private readonly onDoubts: (doubts: Doubt[]) => void;
  private readonly sending = new Map<string, Promise<void>>();
  private readonly doubts = new Map<string, Doubt>();

  constructor(name: string, post: Outbox["post"], onDoubts: Outbox["onDoubts"]) {
    this.storageKey = `outbox.${name}`;
    this.post = post;
    this.onDoubts = onDoubts;
  }

  /** The unanswered commands, oldest first. */
  get kept(): StoredCommand[] {
    return recall<StoredCommand[]>(this.storageKey, []);
  }

  /** Sends a move, and settles when it is answered. Repeating an unanswered move retries it. */
  send(verb: string, args: Args, about: number | null, options: SendOptions = {}): Promise<void> {
    const earlier = options.repeatable ? undefined : this.sameMove(verb, args);
    if (earlier) return this.retry(earlier);
    const draft = options.draft ? takeDraft(options.draft) : undefined;
    const kept = { command: { verb, args, about, key: newKey() }, draft, at: Date.now() };
    remember(this.storageKey, [...this.kept, kept]);
    return this.start(kept, false);
  }

  /** Retries this draft's unanswered saves and waits, so that the next can build on them. */
  async answered(draft: string): Promise<void> {
    const saves = this.kept.filter((kept) => kept.draft?.name === draft);
    await Promise.allSettled(saves.map((kept) => this.retry(kept)));
  }

  /** Resends what an earlier page left unanswered, and announces any refusal. */
  resume(): void {
    for (const kept of this.kept) {
      this.start(kept, true).catch((error) => error instanceof RefusedMove && error.announce());
    }
  }

  /**
   * Returns the unanswered command that this move repeats, if any. Only the verb's latest counts,
   * since yes, no and yes again are three moves.
   */
  private sameMove(verb: string, args: Args): StoredCommand | undefined {
    const latest = this.kept.findLast(({ command }) => command.verb === verb);
    if (!latest || JSON.stringify(latest.command.args) !== JSON.stringify(args)) return undefined;
    // A stale move is the same one only if it came from a draft. A second pause is a new move.
    return !isStale(latest.at) || latest.draft?.value !== undefined ? latest : undefined;
  }

  private retry(kept: StoredCommand): Promise<void> {
    const sending = this.start(kept, true);
    this.doubts.get(kept.command.key)?.tryAgain();
    return sending;
  }

  /** Starts a delivery, or joins the one under way. `inDoubt` means that it may have been sent. */
  private start(kept: StoredCommand, inDoubt: boolean): Promise<void> {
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
    const dismiss = () => this.setDoubt(key, undefined);
    this.setDoubt(key, { key, verb, reason, state: "refused", tryAgain: dismiss, letGo: dismiss });
  }

  private finish({ command: { key }, draft }: StoredCommand, settleDraft: typeof spendDraft): void {
    const rest = this.kept.filter(({ command }) => command.key !== key);
    // Another tab may have finished it already.
    if (draft && rest.length < this.kept.length) settleDraft(draft);
    remember(this.storageKey, rest.length ? rest : undefined);
    this.sending.delete(key);
    this.setDoubt(key, undefined);
  }

  /** Posts a command again and again, until it is accepted, refused or given up by the player. */
  private async deliver({ command, at }: StoredCommand, inDoubt: boolean): Promise<void> {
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
        // The server gives these before it looks up the key, so an earlier try may have worked.
        const unheard = (inDoubt || tries > 0) && isRefusal(error, 408, 429);
        if (error instanceof Refusal && !isPassing(error) && !unheard) throw error;
        reason = reasonFor(error);
      }
    }
  }

  /** Shows a `Doubt`, and waits until the player answers it or `ms` (unless null) have passed. */
  private wait({ key, verb }: Command, reason: string, ms: number | null): Promise<void> {
    return new Promise((tryAgain, fail) => {
      const letGo = () => fail(new Error("That may or may not have been done. Look at the story."));
      if (ms !== null) setTimeout(tryAgain, ms);
      const state = ms === null ? "stale" : "trying";
      this.setDoubt(key, { key, verb, reason, state, tryAgain: () => tryAgain(), letGo });
    });
  }

  private setDoubt(key: string, doubt: Doubt | undefined): void {
    if (doubt) this.doubts.set(key, doubt);
    else if (!this.doubts.delete(key)) return;
    this.onDoubts([...this.doubts.values()]);
  }
}

/** Returns a random retry key. Browsers withhold `crypto.randomUUID` over plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
