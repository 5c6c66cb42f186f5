import type { Power } from "../../api/types";
import { useKit } from "../../table/kit";
import type { Kind } from "./lines";

interface PowerKit {
  starters: Record<string, Power & { kind?: Kind }>;
  /** What each power does, in words. Keys are a starter's name, or `CHARACTER/NAME`. */
  does: Record<string, string>;
}

/** Returns what this game adds to the table's kit. */
export const usePowerKit = () => useKit()?.own as PowerKit | undefined;
