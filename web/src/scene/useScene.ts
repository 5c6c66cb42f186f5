/** Gathers the open scene from the view, the index cards and the journal. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { LoreEntry } from "../api/types";
import { standing } from "../journal/entries";
import { useTable } from "../table/context";
import { useMove } from "../table/useMove";

/** As many as the server keeps on the table. */
const MOST_CLOCKS = 4;
const MOST_LOOKED_BACK = 200;
const SCENE_CHANGES = ["scene", "scene_waved"];
const RESULT_STAYS_MS = 9_000;

/** Returns the open scene's card, its cast, the other cards on the table, and its entries so far. */
export function useScene() {
  const { view, lore, entries } = useTable();
  const known = (ids: string[]) => ids.flatMap((id) => lore.cards[id] ?? []);
  const { clocks, pinned } = useMemo(() => {
    const all = Object.values(lore.cards);
    const isRunning = ({ size, hidden, closed }: LoreEntry) => size && !hidden && !closed;
    return {
      clocks: all.filter(isRunning).slice(-MOST_CLOCKS),
      pinned: all.filter((card) => card.pinned),
    };
  }, [lore]);
  const soFar = useMemo(() => {
    const recent = standing(entries.slice(-MOST_LOOKED_BACK));
    return recent.slice(recent.findLastIndex(({ kind }) => SCENE_CHANGES.includes(kind)) + 1);
  }, [entries]);
  return {
    scene: lore.cards[view.staging.scene ?? ""],
    putUp: lore.cards[view.staging.put_up ?? ""],
    cast: known(view.cast),
    onStage: known(view.on_stage),
    clocks,
    pinned,
    soFar,
  };
}

/** Returns whether a card can be opened as a scene. */
export const isSomewhere = ({ kind }: LoreEntry) => kind === "scene" || kind === "place";

/** Returns a scene's name, or all its text if the name is only the start of that. */
export function titleOf({ name, text }: LoreEntry): string {
  return name.endsWith("…") && text.startsWith(name.slice(0, -1)) ? text : name;
}

/** Returns whether the last result is on the felt. It goes once seen, or for the next move. */
export function useResultInSight(kind = "outcome"): boolean {
  const { view, entries, moment } = useTable();
  const { draft } = useMove();
  const [seen, setSeen] = useState(0);
  const last = entries
    .slice(-40)
    .findLast((entry) => [...SCENE_CHANGES, kind].includes(entry.kind));
  useEffect(() => {
    if (!last || moment) return;
    const timer = setTimeout(() => setSeen(last.seq), RESULT_STAYS_MS);
    return () => clearTimeout(timer);
  }, [last?.seq, moment === null]);
  // What an adventure reads out says how it went, and is what there is to see.
  const isTold = kind === "outcome" && view.adventure && view.adventure.stage !== "won";
  return last?.kind === kind && last.seq > seen && !draft && !isTold;
}

/** Returns the cards without repeats, in the order in which each first comes. */
export const distinct = (...cards: (LoreEntry | undefined)[]) =>
  [...new Set(cards)].filter((card) => card !== undefined);
