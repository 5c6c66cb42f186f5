import type { Power } from "../../api/types";
import { useKit } from "../../table/kit";
import type { Kind } from "./lines";

interface PowerKit {
  starters: Record<string, Power & { kind?: Kind }>;
  /** In plain words, by name: the powers of the starters, and as `WHOSE/NAME` the others. */
  does: Record<string, string>;
}

/** Returns what this game adds to the table's kit. */
export const usePowerKit = () => useKit()?.own as PowerKit | undefined;
