/** How a journal entry is staged as a moment. */

import type { ComponentType } from "preact";
import type { Entry } from "../api/types";
import type { Sound } from "../device/sounds";

export interface MomentProps {
  entry: Entry;
  /** How many of the cue's `beats` have passed. */
  beat: number;
}

/** The directions for staging one entry. Times are in milliseconds. */
export interface Cue {
  Draw: ComponentType<MomentProps>;
  /**
   * A `whole` moment always takes the room, and a `big` one does unless a move is due. Any other
   * keeps to the felt, and play goes on below it.
   */
  size?: "big" | "whole";
  /**
   * The pause before each step of a reveal. Until the last has passed, the rest of the screen shows
   * the table as it was, so that nothing gives the ending away.
   */
  beats?: number[];
  /** How long it stays after the last beat. Familiar moments stay for less. */
  stays: number;
  /** Words that people must have time to read, however familiar the moment is. */
  words?: string;
  /** The sound of the last beat. */
  sound?: Sound;
}

/** The moment that a screen is showing. */
export interface Showing {
  entry: Entry;
  cue: Cue;
  beat: number;
  /** Where it is: over the room, on the felt, or as a slip for somebody who is busy elsewhere. */
  place: "room" | "felt" | "slip";
  /** Whether it is over, and only stays to catch a late tap that was meant to skip it. */
  isLeaving: boolean;
  skip: () => void;
}
