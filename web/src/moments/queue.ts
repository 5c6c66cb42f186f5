/** Plays a screen's moments one at a time. It knows nothing of the page, or of any game. */

import type { Entry } from "../api/types";
import type { Cue } from "../table/cue";

/** An entry to stage, with the table as it was `before` the entry. */
export interface Queued<T> {
  entry: Entry;
  cue: Cue;
  before: T;
}

export interface Playing<T> extends Queued<T> {
  beat: number;
  isLeaving: boolean;
  /** The share of the cue's own times that this showing takes. */
  pace: number;
}

const BRISKEST = 0.5;
/** How many showings of one kind it takes to reach the briskest pace. */
const FAMILIAR = 10;
const MOST_WAITING = 5;
const MS_A_CHARACTER = 50;
const LONGEST_READ_MS = 45_000;
/** How much longer a moment may stay once another is waiting. */
const LONGEST_DELAY_MS = 7_000;
/** How long a tap can be on its way, and so have been meant for what was there before. */
export const REACTION_MS = 350;

export const isInSuspense = ({ cue, beat = 0 }: { cue: Cue; beat?: number }) =>
  beat < (cue.beats?.length ?? 0);

export class MomentQueue<T> {
  playing: Playing<T> | null = null;
  private waiting: Queued<T>[] = [];
  private readonly showings = new Map<string, number>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private startedAt = 0;
  private endsAt = 0;
  private readonly onChange: () => void;

  /** `onChange` is called whenever time or a tap has changed what is playing. */
  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** The table to show while a verdict is still to come, or undefined to show it as it is. */
  get held(): T | undefined {
    const all = this.playing && !this.playing.isLeaving ? [this.playing] : [];
    return [...all, ...this.waiting].find(isInSuspense)?.before;
  }

  add(moment: Queued<T>): void {
    this.waiting.push(moment);
    // Play has run far ahead, so the least of what is waiting is left to the journal.
    if (this.waiting.length > MOST_WAITING) {
      const small = this.waiting.findIndex(({ cue }) => !cue.size);
      this.waiting.splice(Math.max(small, 0), 1);
    }
    if (!this.playing) this.next();
    else if (!isInSuspense(this.playing) && !this.playing.isLeaving) {
      this.leaveIn(this.endsAt - Date.now());
    }
  }

  /** Takes out the moments that fit, whether they are playing or waiting. */
  drop(fits: (moment: Queued<T>) => boolean = () => true): void {
    this.waiting = this.waiting.filter((moment) => !fits(moment));
    if (this.playing && fits(this.playing)) this.next();
  }

  /** Ends the moment that is playing, unless it came too lately for the tap to be meant for it. */
  skip(): void {
    if (!this.playing || this.playing.isLeaving) return;
    if (Date.now() - this.startedAt < REACTION_MS) return;
    this.leave();
    this.onChange();
  }

  private next(): void {
    clearTimeout(this.timer);
    const moment = this.waiting.shift();
    this.playing = null;
    if (!moment) return;
    const earlier = this.showings.get(moment.entry.kind) ?? 0;
    this.showings.set(moment.entry.kind, earlier + 1);
    const byHabit = 1 - ((1 - BRISKEST) * Math.min(earlier, FAMILIAR - 1)) / (FAMILIAR - 1);
    const pace = this.waiting.length > 2 ? BRISKEST : byHabit;
    this.startedAt = Date.now();
    this.play({ ...moment, beat: 0, isLeaving: false, pace });
  }

  private play(playing: Playing<T>): void {
    this.playing = playing;
    const { cue, beat, pace } = playing;
    const pause = cue.beats?.[beat];
    if (pause !== undefined) {
      this.after(pause * pace, () => this.play({ ...playing, beat: beat + 1 }));
      return;
    }
    const reading = Math.min((cue.words?.length ?? 0) * MS_A_CHARACTER, LONGEST_READ_MS);
    this.leaveIn(cue.stays * pace + reading);
  }

  private leaveIn(wanted: number): void {
    const wait = this.waiting.length ? Math.min(wanted, LONGEST_DELAY_MS) : wanted;
    this.endsAt = Date.now() + wait;
    this.after(wait, () => this.leave());
  }

  private leave(): void {
    if (!this.playing || this.waiting.length) {
      this.next();
      return;
    }
    this.playing = { ...this.playing, isLeaving: true };
    this.after(REACTION_MS, () => this.next());
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      then();
      this.onChange();
    }, wait);
  }
}
