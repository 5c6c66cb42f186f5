/** Classifies journal entries: how prominent each is, and which have been struck out. */

import type { Entry } from "../api/types";
import type { Board } from "../table/board";

/** An entry's style: talk, a heading, a turn in the story, a move with words, or any other. */
type Voice = "told" | "flourish" | "weighty" | "described" | "aside";

export function voiceOf(entry: Entry, board: Board): Voice {
  if (entry.kind === "say") return "told";
  if (entry.kind === "session" || entry.kind === "scene") return "flourish";
  if ([...board.weighty, "revealed", "oracle", "clock"].includes(entry.kind)) return "weighty";
  return proseOf(entry) ? "described" : "aside";
}

/** Returns the words that a person wrote for a move, if the entry's text ends with them. */
export function proseOf({ text, data }: Entry): string | undefined {
  const own = data.text;
  if (typeof own !== "string" || !own) return undefined;
  return [own, `${own}.`].find((ending) => text.endsWith(ending));
}

/** Returns the `seq` of each entry that was undone, and of each spark that was waved away. */
export function struckIn(entries: Entry[]): Set<number> {
  const waved = new Set(entries.flatMap(({ kind, data }) => (kind === "waved" ? data.spark : [])));
  return new Set(
    entries.flatMap(({ seq, kind, data }) =>
      kind === "spark" && waved.has(data.spark)
        ? seq
        : ((data.struck as number[] | undefined) ?? []),
    ),
  );
}
