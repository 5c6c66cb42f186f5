import { useContext } from "preact/hooks";
import type { LoreEntry, GunAndSlingerView as View } from "../../api/types";
import beast from "../../parts/art/enemy-beast.svg";
import outlaw from "../../parts/art/enemy-outlaw.svg";
import tallow from "../../parts/art/enemy-tallow.svg";
import wraith from "../../parts/art/enemy-wraith.svg";
import { Tappable } from "../../parts/controls";
import { CrestsContext } from "../../parts/Icon";
import { count } from "../../parts/words";
import { Picture } from "../../rich/Picture";
import { can, runsTheGame, useTable, verbsOn } from "../../table/context";

/** The stock drawings of enemies, each with a pattern for the names that it suits. */
const LIKENESSES: [RegExp, string][] = [
  [/tallow|candle|wax|flame|fire|lamp/i, tallow],
  [/wolf|dog|hound|beast|bear|coyote|cat|boar|bull|snake|thing/i, beast],
  [/ghost|wraith|shade|dead|spirit|hollow|twist|witch/i, wraith],
];

/** Shows each enemy as a wanted poster. A tap opens a move against that enemy, if there is one. */
export function Enemies() {
  const { view, lore, wide, show } = useTable<View>();
  const { enemies, blind_pay: blind } = view.scene;
  const open = verbsOn(view, "enemy").filter((verb) => !view.pending && can(view, verb));
  const named = open.find((verb) => [view.next.lead, ...view.next.quiet].includes(verb));
  const verb = named ?? (runsTheGame(view) && open.at(-1));
  const pictured = wide && enemies.length < 3;
  if (!enemies.length) return null;
  return (
    <div class="posters">
      {enemies.map((enemy) => (
        <Tappable
          key={enemy.name}
          class={pictured ? "poster paper" : "poster small paper"}
          onClick={verb && (() => show({ is: "move", verb, args: { enemy: enemy.name } }))}
        >
          {pictured && <span class="cap">{blind?.enemy === enemy.name ? "Target" : "Enemy"}</span>}
          <Likeness name={enemy.name} card={lore.cards[enemy.lore ?? ""]} large={pictured} />
          <b class="wanted">{enemy.name}</b>
          <small>{count(enemy.hits, "hit")} left</small>
        </Tappable>
      ))}
    </div>
  );
}

/**
 * Shows the picture on an enemy's index card, unless the card is hidden. With no picture, a large
 * poster gets a stock drawing.
 */
export function Likeness({
  name,
  card,
  large,
}: {
  name: string;
  card?: LoreEntry;
  large: boolean;
}) {
  // A playset with its own crests may have no outlaws.
  const anybody = useContext(CrestsContext)?.gun ? wraith : outlaw;
  if (card?.picture && !card.hidden)
    return <Picture picture={card.picture} alt={card.alt} small class="likeness" />;
  const drawing = LIKENESSES.find(([like]) => like.test(name))?.[1] ?? anybody;
  return large ? <img src={drawing} alt="" width="104" height="70" /> : null;
}
