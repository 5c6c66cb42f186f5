import type { ComponentChildren, ComponentType } from "preact";
import type { Args, Entry, LoreEntry, Slot, View } from "../api/types";
import type { IconName } from "../parts/Icon";
import type { Wording } from "../parts/terms";
import type { Draft } from "./draft";

export interface SlotProps<S extends Slot = Slot> {
  slot: S;
  draft: Draft;
  onChange: (value: unknown) => void;
  /** On the table, where the prompt has already asked the question. */
  bare?: boolean;
  /** One more button, to lie among the choices. */
  children?: ComponentChildren;
}

export interface SheetProps<S> {
  seat: string;
  sheet: S;
}

export interface MakerStep<S> {
  id: string;
  title: string;
  /** Left out of the guided way, and there when editing. */
  later?: boolean;
  /** What must still be filled in before moving on. */
  unfinished?(sheet: S): string | false;
  Fields: ComponentType<SheetProps<S> & { change: (changes: Partial<S>) => void; t: Wording }>;
}

/** A move, with some of its choices made. */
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
  /** Whose game it is, for the home page. */
  credit?: string;
  cover: string;
  emblem: IconName;
  crest(seat: string | null): IconName;
  /** What a seat is for, to somebody choosing one. */
  role(seat: string): string;
  /** A free seat goes by its title, such as the Gun, and not by its character's name. */
  seatsAreRoles?: boolean;
  /** Who sits where in a guided first scene. */
  alone: { newcomer: string; partners: string[] };
  /** And for one person playing a whole campaign. */
  solo: { seats: string[]; partners: string[]; options: Args };
  /** Its own options that change what kind of evening it is, and so are asked up front. */
  modes?: string[];

  Felt: ComponentType;
  /** Controls of its own, by `verb.slot`. */
  controls: Record<string, ComponentType<SlotProps>>;
  Odds?: ComponentType<{ draft: Draft }>;

  /** The kinds of entry that are turns in the story, and stand out in the journal. */
  weighty: string[];
  /** Cards to lay under an entry. */
  exhibit?(entry: Entry): string[] | undefined;
  /** Lies over the whole room, for a moment that nobody should miss. */
  Omen?: ComponentType;
  /** Notes of its own, laid over the page. */
  Slips?: ComponentType;
  /** A panel of its own, which the overlay `board` opens. */
  Panel?: ComponentType<{ args: Args }>;

  /** What a card of lore can become in this game. */
  fromCard?(card: LoreEntry, view: V): Way | undefined;
  /** How this seat adds a fact, where that is not free. */
  newFact?(view: V): Way | undefined;
  /** What a joker brings nearer: its card, the move that first writes that, and its clock. */
  hunter?: { card: string; describe: Way; clock(t: Wording): Args };

  Sheet: ComponentType<SheetProps<S> & { still?: boolean }>;
  maker: MakerStep<S>[];
  /** What the guided way starts from. */
  blank: Partial<S>;
}
