/** The facts, the cast, the scene and the Thing are changed by moves of their own. */

import type { LoreEntry } from "../api/types";
import type { Wording } from "../parts/terms";
import type { Way } from "../table/board";

export const THING = "wthing";
export const thingClock = (t: Wording) => ({
  kind: "clock",
  name: t("The Thing draws near"),
  size: 6,
  hunts: true,
  pinned: true,
  hidden: false,
});

export function waysOf({ by_a_move, kind, name, text }: LoreEntry): Way[] {
  if (!by_a_move) return [];
  if (kind === "fact") return [{ label: "Cross it off", verb: "remove_fact", args: { text } }];
  if (kind === "scene") return [{ label: "Set another", verb: "set_scene", args: {} }];
  if (kind === "thing")
    return [{ label: "Edit", verb: "describe_thing", args: { text, was: text } }];
  return [
    { label: "Edit", verb: "add_npc", args: { name, text } },
    { label: "Remove", verb: "remove_npc", args: { name } },
  ];
}
