/** Draws the result of a draw: the two poker hands, and who won. */

import type { Showdown as Shown, ShownHand, GritView as View } from "../../api/types";
import { Card } from "../../parts/Card";
import { aRank, JOKER, rankOf } from "../../parts/cards";
import { Icon } from "../../parts/Icon";
import { Ribbon } from "../../parts/pieces";
import { classes } from "../../parts/words";
import { nameOf, useTable } from "../../table/context";
import { without } from "../../table/hand";

/** Shows both hands face up, with the narrator's ribbon between them. */
export function Showdown({ showdown }: { showdown: Shown }) {
  const { view } = useTable<View>();
  const spread = (seat: string, hand: ShownHand) => (
    <Spread
      hand={hand}
      whose={seat === view.seat ? "You" : nameOf(view, seat)}
      called={view.scene.showdown_captions[seat] ?? hand.name}
      won={seat === showdown.narrator}
    />
  );
  const hands = [spread("house", showdown.house), spread(showdown.seat, showdown.player)];
  const [far, near] = view.seat === "house" ? hands.reverse() : hands;
  return (
    <div
      class="showdown"
      style={{ "--spare": showdown.house.cards.length - showdown.house.best.length }}
    >
      {showdown.text && <p class="stake soft">{showdown.text}</p>}
      {far}
      <Narrator seat={showdown.narrator} />
      {near}
    </div>
  );
}

/** Shows a ribbon that says who narrates, or who won the telling if it is no longer awaited. */
function Narrator({ seat }: { seat: string }) {
  const { view } = useTable<View>();
  const [who, tells] = seat === view.seat ? ["You", "narrate"] : [nameOf(view, seat), "narrates"];
  return <Ribbon>{`${who} ${view.to_narrate === seat ? tells : "won the telling"}`}</Ribbon>;
}

interface SpreadProps {
  hand: ShownHand;
  called: string;
  whose: string;
  won: boolean;
}

/** Shows one hand: its name, its best cards with what each joker stood for, and the unused ones. */
function Spread({ hand, called, whose, won }: SpreadProps) {
  const { wide } = useTable();
  const spare = hand.best.reduce((rest, card) => without(rest, card), hand.cards);
  return (
    <div class={classes("spread", won && "won")}>
      <p class="row centred rank">
        {won && (
          <span class="tag lit">
            <Icon name="tick" />
            Wins
          </span>
        )}
        <b>{called}</b>
        <small class="soft clip">{whose}</small>
      </p>
      <div class="row centred cards">
        {hand.best.map((card, at) => {
          const as = card === JOKER ? hand.played_as[at] : null;
          return (
            <span key={at} class="best">
              <Card card={card} as={as} />
              {as && (
                <span class="tag" aria-hidden="true">
                  {wide ? `as ${aRank(rankOf(as))}` : "Joker"}
                </span>
              )}
            </span>
          );
        })}
        {spare.length > 0 && (
          <span class="spare">
            <span class="unseen">Not used:</span>
            {spare.map((card, at) => (
              <Card key={at} card={card} plain />
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
