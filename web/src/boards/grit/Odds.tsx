import { useEffect } from "preact/hooks";
import type { GritOdds } from "../../api/types";
import { percent } from "../../hints/chance";
import { Hint, useOdds } from "../../hints/hints";
import { theCard } from "../../parts/cards";
import { listed } from "../../parts/words";
import type { Draft } from "../../table/draft";
import { useMove } from "../../table/useMove";

/** Lifts the best toss, and shows the chance to narrate after tossing whichever are lifted. */
export function Odds({ draft: { offer, args } }: { draft: Draft }) {
  const advice = useOdds<GritOdds>(offer.verb === "redraw")?.advice;
  const { advise } = useMove();
  useEffect(() => {
    if (advice) advise({ verb: "redraw", args: { cards: advice.best.cards } });
  }, [Boolean(advice)]);
  if (!advice) return null;
  const { best, discards, assumes } = advice;
  const tossed = [...(args.cards as string[])].sort().join();
  const chosen = discards.find(({ cards }) => cards.join() === tossed);
  const better = best.cards.length ? `toss ${listed(best.cards.map(theCard))}` : "keep them all";
  const more =
    tossed === best.cards.join()
      ? `Your best chance is to ${better}.`
      : `Best: ${better}, ${percent(best.win)}.`;
  return chosen ? (
    <Hint chance={chosen.win} what="to win the telling" more={more} assumes={assumes} />
  ) : null;
}
