/** Which entries are the story, and which are only bookkeeping. */

import type { Entry } from "../api/types";
import type { Board } from "../table/board";

/** From the loudest: talk, a heading, a turn in the story, a move with words of its own, the rest. */
type Voice = "told" | "flourish" | "weighty" | "described" | "aside";

export function voiceOf(entry: Entry, board: Board): Voice {
  if (entry.kind === "say") return "told";
  if (entry.kind === "session" || entry.kind === "scene") return "flourish";
  if ([...board.weighty, "revealed", "oracle", "clock"].includes(entry.kind)) return "weighty";
  return proseOf(entry) ? "described" : "aside";
}

/** The words that a person put to a move, where the entry closes with them. */
export function proseOf({ text, data }: Entry): string | undefined {
  const own = data.text;
  if (typeof own !== "string" || !own) return undefined;
  return [own, `${own}.`].find((ending) => text.endsWith(ending));
}

/** The journal is only added to, so an undo names the entries it strikes, and a wave its spark. */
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
