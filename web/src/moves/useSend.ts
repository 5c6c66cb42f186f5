import type { Args } from "../api/types";
import { useTable } from "../table/context";

const MAKE_HIDDEN_CARDS = ["spark", "deal_adventure"];

/** Returns a function that sends a move, and then opens any panel or tab that the move leads to. */
export function useSend() {
  const { view, line, show, showTab, read, draftName } = useTable();
  return async (verb: string, args: Args | undefined, about = view.version) => {
    const seen = line.now.entries.at(-1)?.seq ?? 0;
    const had = line.now.lore.cards;
    await line.send(verb, args, { about, draft: draftName(`move.${verb}`) });
    const made = line.now.entries.filter(({ seq, seat }) => seq > seen && seat === view.seat);
    if (made.some(({ kind }) => kind === "character")) show({ is: "welcome" });
    // A hidden card makes no entry, so nothing else would show that it has come.
    const hidden = Object.values(line.now.lore.cards).find(
      ({ id, yours, hidden }) =>
        MAKE_HIDDEN_CARDS.includes(verb) && yours && hidden && !(id in had),
    );
    if (hidden) read({ id: hidden.id });
    if (line.now.view?.pending !== view.pending) showTab("table");
  };
}
