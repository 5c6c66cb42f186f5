import type { Args } from "../api/types";
import { useTable } from "../table/context";

/** Sends a move, then puts in front of the player whatever it leads to. */
export function useSend() {
  const { view, line, show, showTab, beside, draftName } = useTable();
  return async (verb: string, args: Args | undefined, about: string | null) => {
    await line.send(verb, args, about, draftName(`move.${verb}`));
    if (verb === "new_character") show({ is: "welcome" });
    if (!beside && line.now.view?.pending !== view.pending) showTab("table");
  };
}
