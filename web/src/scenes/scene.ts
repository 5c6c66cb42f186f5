import type { ComponentType } from "preact";
import type { Args, Entry, View } from "../api/types";
import type { Draft } from "../moves/draft";
import type { SlotProps } from "../moves/Slots";
import type { IconName } from "../parts/Icon";

/** Which of the server's offers go where, at this moment. It arranges them and decides nothing. */
export interface Plan {
  /** Changes when the player's taps so far stop making sense. */
  moment: string;
  /** The move laid out on the table, ready to confirm, and its first choices. */
  step?: string;
  args?: Args;
  /** With no step: the move that the brass button opens. */
  lead?: string;
  quiet: string[];
  /** Moves made by tapping a card in hand, the likeliest first. */
  byCard: string[];
  /** A move whose `rank` is chosen by tapping any card of that rank in hand. */
  byRank?: string;
  /** Moves harmless enough to need no second tap. */
  atOnce: string[];
  prefill?: Record<string, Args>;
  labels?: Record<string, string>;
  note?: string | null;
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
  Fields: ComponentType<SheetProps<S> & { change: (changes: Partial<S>) => void }>;
}

/** All that the client needs to seat a game. */
export interface Scene<V extends View = View, S = V["sheets"][string]> {
  title: string;
  blurb: string;
  seating: string;
  cover: string;
  emblem: IconName;
  crest(seat: string | null): IconName;
  /** What a seat is for, to somebody choosing one. */
  role(seat: string): string;
  /** Who sits where in a guided first scene. */
  alone: { newcomer: string; partners: string[] };
  /** Its own options that change what kind of evening it is, and so are asked up front. */
  modes?: string[];

  Felt: ComponentType;
  plan(view: V): Plan;
  /** The brass button's words. */
  act(view: V, draft: Draft): string;
  /** What a tapped card can do now. */
  explain(view: V, card: string, draft: Draft | null): string | undefined;
  /** Controls of its own, by `verb.slot`. */
  controls: Record<string, ComponentType<SlotProps>>;
  Odds: ComponentType<{ draft: Draft }>;
  /** The moves for which a player may ask the odds. */
  hinted: string[];
  /** Headings in the drawer, each with its verbs. */
  shelves: Record<string, string>;

  /** The kinds of entry that are turns in the story, and stand out in the journal. */
  weighty: string[];
  /** Cards to lay under an entry. */
  exhibit?(entry: Entry): string[] | undefined;
  /** Lies over the whole room, for a moment that nobody should miss. */
  Omen?: ComponentType;

  Sheet: ComponentType<SheetProps<S> & { still?: boolean }>;
  maker: MakerStep<S>[];
  /** What the guided way starts from. */
  blank: Partial<S>;
}
