/** The interface that each game's board implements. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Args, Entry, LoreEntry, Slot, View } from "../api/types";
import type { IconName } from "../parts/Icon";
import type { Wording } from "../parts/terms";
import type { Cue } from "./cue";
import type { Draft } from "./draft";

/** The props of a control that fills one slot of a move. */
export interface SlotProps<S extends Slot = Slot> {
  slot: S;
  draft: Draft;
  onChange: (value: unknown) => void;
  /** Hides the label, because the prompt on the table has already asked the question. */
  bare?: boolean;
  /** An extra button to show among the choices. */
  children?: ComponentChildren;
}

export interface SheetProps<S> {
  seat: string;
  sheet: S;
  /** Draws it with no controls and nothing lit, for a preview or a printout. */
  still?: boolean;
}

/** One step of the form that makes or edits a character. */
export interface MakerStep<S> {
  id: string;
  title: string;
  /** Whether the step is skipped when making a character, and shown only when editing one. */
  later?: boolean;
  /** Returns what must still be filled in before moving on, or false if nothing must. */
  unfinished?(sheet: S): string | false;
  Fields: ComponentType<SheetProps<S> & { change: (changes: Partial<S>) => void; t: Wording }>;
}

/** A labelled shortcut to a move, with some of its arguments filled in. */
export interface Way {
  label: string;
  verb: string;
  args: Args;
}

/** How one game is drawn. It holds no rule, and chooses no move. */
export interface Board<V extends View = View, S = V["sheets"][string]> {
  title: string;
  blurb: string;
  seating: string;
  /** Who made the game, for the home page. */
  credit?: string;
  cover: string;
  emblem: IconName;
  /** Returns a seat's icon. */
  crest(seat: string | null): IconName;
  /** Returns what a seat does in the game, for somebody who is choosing one. */
  role(seat: string): string;
  /** Whether a free seat goes by its title, such as the Gun, and not by its character's name. */
  seatsAreRoles?: boolean;
  /** Who sits where in a guided first scene. */
  alone: { newcomer: string; partners: string[] };
  /** Who sits where, and the house rules, when one person plays a whole campaign. */
  solo: { seats: string[]; partners: string[]; options: Args };
  /** The house rules that change play so much that they are asked when a table is made. */
  modes?: string[];

  /** A call as a card's back would write it, such as `check 6`. */
  exampleCall?: string;

  /** Draws the playing surface. */
  Felt: ComponentType;
  /** Draws a character's condition, to be read at a glance. */
  Condition?: ComponentType<{ seat: string }>;
  /** Controls that replace the default ones for some slots, keyed by `verb.slot`. */
  controls: Record<string, ComponentType<SlotProps>>;
  Odds?: ComponentType<{ draft: Draft }>;

  /** Returns how to stage one of the game's own entries, if the table stops for it. */
  cue?(entry: Entry, view: V): Cue | undefined;
  /** Returns the playing cards to show with a journal entry. */
  exhibit?(entry: Entry): string[] | undefined;
  /** Draws the game's own slips, which wait their turn in the queue. */
  Slips?: ComponentType;
  /** Draws the game's own panel, which the `board` overlay opens. */
  Panel?: ComponentType<{ args: Args }>;

  /** Returns the move that brings an index card into play, if there is one. */
  fromCard?(card: LoreEntry, view: V): Way | undefined;
  /** Returns the index cards that the rules have in play, each with its state and its way off. */
  inPlay?(view: V): { lore: string; name: string; note: string; way: Way }[];
  /** Returns a word for how a person left the scene, if any of these entries says that they did. */
  exitOf?(card: LoreEntry, entries: Entry[]): string | undefined;
  /** Returns the move by which this seat adds a fact, if it cannot simply write one. */
  newFact?(view: V): Way | undefined;
  /** The threat that jokers bring nearer: its index card, the move to write it, and its clock. */
  hunter?: { card: string; describe: Way; clock(t: Wording): Args };

  Sheet: ComponentType<SheetProps<S>>;
  /** Draws what belongs to all the characters, below their sheets. */
  Shared?: ComponentType;
  /** Fetches the steps of the form that makes or edits a character. */
  maker(): Promise<MakerStep<S>[]>;
  /** The sheet that a new character starts from. */
  blank: Partial<S>;
}
