/** Feeds a table's new entries to its queue of moments, and says what the screen may show. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ConnectionState } from "../api/connection";
import type { Entry, View } from "../api/types";
import { fieldInUse } from "../device/keyboard";
import { sound } from "../device/sounds";
import { struckIn, wavedIn } from "../journal/entries";
import type { Board } from "../table/board";
import { myMove } from "../table/context";
import type { Cue, Showing } from "../table/cue";
import { useCatchingUp } from "./catchingUp";
import { commonCue } from "./cues";
import { isInSuspense, MomentQueue, type Playing } from "./queue";

/** The part of a table that waits for a verdict. */
type Shown = Pick<ConnectionState, "view" | "entries">;

interface Room {
  id: string;
  board: Board;
  /** The panel that is open over the table, if any. */
  panel: object | null;
  isFeltInSight: boolean;
  tv: boolean;
}

/**
 * Returns the view and entries to draw, those of them that have just arrived, and any moment.
 *
 * It works during the render, since an effect would let a verdict show for a frame.
 */
export function useMoments(live: ConnectionState, { id, board, panel, isFeltInSight, tv }: Room) {
  const [, redraw] = useState({});
  const queue = useMemo(() => new MomentQueue<Shown>(() => redraw({})), []);
  const last = useRef<Shown>(live);
  const place = useRef<Showing["place"] | null>(null);
  const { view, entries } = live;
  const cueOf = (entry: Entry) => (view && board.cue?.(entry, view)) || commonCue(entry);

  if (entries !== last.current.entries) {
    const heard = last.current.entries.at(-1)?.seq ?? 0;
    const news = entries.filter(({ seq }) => seq > Math.max(heard, live.missedThrough));
    const struck = new Set([...struckIn(news), ...wavedIn(entries)]);
    const hasMoved = news.some(({ seat }) => seat && seat === view?.seat);
    // Whoever makes a move beneath a moment has seen it.
    if (hasMoved && place.current === "felt") queue.drop((it) => it === queue.playing);
    const isANewSession = news.some(({ kind }) => kind === "session");
    queue.drop(
      ({ entry }) => struck.has(entry.seq) || (isANewSession && entry.kind === "epilogue"),
    );
    // What has been put up is on the television already, and nothing should keep it waiting.
    const isPutUp =
      tv && view?.staging.put_up && view.staging.put_up !== last.current.view?.staging.put_up;
    if (isPutUp) queue.drop();
    for (const entry of isPutUp ? [] : news) {
      const cue = !struck.has(entry.seq) && cueOf(entry);
      if (cue) queue.add({ entry, cue, before: last.current });
    }
  }
  last.current = live;
  if (!view || view.paused || view.closed) queue.drop();

  useEffect(() => () => queue.drop(), []);
  useEffect(() => {
    // Somebody who opens a panel has gone on to something else.
    if (!panel || !queue.playing) return;
    queue.drop();
    redraw({});
  }, [panel]);
  useCatchingUp(id, live, cueOf, (entry, cue) => {
    queue.add({ entry, cue, before: live });
    redraw({});
  });

  const { playing } = queue;
  useSounds(playing);
  const usual = useMemo(
    () => playing && view && placeFor(playing.cue, view, isFeltInSight),
    [playing?.entry, isFeltInSight, Boolean(panel)],
  );
  place.current = panel ? "slip" : (usual ?? null);
  const moment: Showing | null = playing &&
    place.current && { ...playing, place: place.current, skip: () => queue.skip() };
  const shown = queue.held ?? live;
  return { ...useFresh(shown, live.missedThrough), moment };
}

/** Returns where a moment goes, so that it takes nobody's keyboard and hides no move that is due. */
function placeFor(cue: Cue, view: View, isFeltInSight: boolean): Showing["place"] {
  if (!isFeltInSight) return fieldInUse()?.value ? "slip" : "room";
  if (!view.seat) return "room";
  const isInTheWay = myMove(view) || fieldInUse()?.closest(".stage");
  return cue.size === "whole" || (cue.size === "big" && !isInTheWay) ? "room" : "felt";
}

/** Returns what is shown, with the latest batch of its entries that arrived live as `fresh`. */
function useFresh({ view, entries }: Shown, missedThrough: number) {
  const known = useRef({ through: 0, fresh: [] as Entry[] });
  const through = entries.at(-1)?.seq ?? 0;
  if (through !== known.current.through) {
    const after = Math.max(known.current.through, missedThrough);
    known.current = { through, fresh: entries.filter(({ seq }) => seq > after) };
  }
  return { view, entries, fresh: known.current.fresh };
}

function useSounds(playing: Playing<Shown> | null): void {
  useEffect(() => {
    if (!playing) return;
    if (!isInSuspense(playing) && playing.cue.sound) sound(playing.cue.sound);
    else if (playing.beat > 0) sound("card");
  }, [playing?.entry, playing?.beat]);
}
