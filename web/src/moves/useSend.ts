import type { Args } from "../api/types";
import { useTable } from "../table/context";

/** Sends a move, then puts in front of the player whatever it leads to. */
export function useSend() {
  const { view, line, show, showTab, beside } = useTable();
  return async (verb: string, args: Args | undefined, about: string | null) => {
    await line.send(verb, args, about);
    if (verb === "new_character") show({ is: "welcome" });
    if (!beside && line.now.view?.pending !== view.pending) showTab("table");
  };
}
