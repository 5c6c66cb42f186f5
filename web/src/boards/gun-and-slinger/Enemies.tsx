import { useContext } from "preact/hooks";
import type { Enemy, LoreEntry, GunAndSlingerView as View } from "../../api/types";
import beast from "../../parts/art/enemy-beast.svg";
import outlaw from "../../parts/art/enemy-outlaw.svg";
import tallow from "../../parts/art/enemy-tallow.svg";
import wraith from "../../parts/art/enemy-wraith.svg";
import { Tappable } from "../../parts/controls";
import { CrestsContext } from "../../parts/Icon";
import { count } from "../../parts/words";
import { Picture } from "../../rich/Picture";
import { can, isGameMaster, useTable, verbsOn } from "../../table/context";

/** The stock drawings of enemies, each with a pattern for the names that it suits. */
const LIKENESSES: [RegExp, string][] = [
  [/tallow|candle|wax|flame|fire|lamp/i, tallow],
  [/wolf|dog|hound|beast|bear|coyote|cat|boar|bull|snake|thing/i, beast],
  [/ghost|wraith|shade|dead|spirit|hollow|twist|witch/i, wraith],
];

/** Shows each enemy as a wanted poster. A tap takes aim or, for a Maestro, opens its card. */
export function Enemies() {
  const { view, lore, tv, page, show, read } = useTable<View>();
  function tapped({ name, lore }: Enemy) {
    const verb = verbsOn(view, "enemy").find((verb) => can(view, verb));
    // The scene's page has a row for each enemy.
    if (tv || page === "scene") return false;
    if (isGameMaster(view) && lore) return () => read({ id: lore });
    return (
      verb && verb === view.next.lead && (() => show({ is: "move", verb, args: { enemy: name } }))
    );
  }
  return view.scene.enemies.map((enemy) => (
    <Tappable key={enemy.name} class="poster enemy paper" onClick={tapped(enemy)}>
      <Likeness name={enemy.name} card={lore.cards[enemy.lore ?? ""]} />
      <b class="wanted">{enemy.name}</b> <small>{hitsLeft(enemy)}</small>
    </Tappable>
  ));
}

export const hitsLeft = ({ hits }: Enemy) => `${count(hits, "hit")} left`;

/** Shows the picture on an enemy's index card, or a stock drawing if that is hidden or has none. */
export function Likeness({ name, card }: { name: string; card?: LoreEntry }) {
  // A playset with its own crests may have no outlaws.
  const anybody = useContext(CrestsContext)?.gun ? wraith : outlaw;
  if (card?.picture && !card.hidden) return <Picture picture={card.picture} alt={card.alt} small />;
  return <img src={LIKENESSES.find(([like]) => like.test(name))?.[1] ?? anybody} alt="" />;
}
