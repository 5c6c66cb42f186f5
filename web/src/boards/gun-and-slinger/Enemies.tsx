import type { GunAndSlingerView as View } from "../../api/types";
import beast from "../../parts/art/enemy-beast.svg";
import outlaw from "../../parts/art/enemy-outlaw.svg";
import tallow from "../../parts/art/enemy-tallow.svg";
import wraith from "../../parts/art/enemy-wraith.svg";
import { Tappable } from "../../parts/controls";
import { count } from "../../parts/words";
import { can, runsTheGame, useTable, verbsOn } from "../../table/context";

const LIKENESSES: [RegExp, string][] = [
  [/tallow|candle|wax|flame|fire|lamp/i, tallow],
  [/wolf|dog|hound|beast|bear|coyote|cat|boar|bull|snake|thing/i, beast],
  [/ghost|wraith|shade|dead|spirit|hollow|twist|witch/i, wraith],
];

/** Wanted posters. A player taps one to take aim at it. */
export function Enemies() {
  const { view, wide, show } = useTable<View>();
  const { enemies, reminders, blind_pay: blind } = view.scene;
  const open = verbsOn(view, "enemy").filter((verb) => !view.pending && can(view, verb));
  const named = open.find((verb) => [view.next.lead, ...view.next.quiet].includes(verb));
  const verb = named ?? (runsTheGame(view) && open.at(-1));
  const pictured = wide && enemies.length + reminders.length < 3;
  if (!enemies.length) return null;
  return (
    <div class="posters">
      {enemies.map(({ name, hits }) => (
        <Tappable
          key={name}
          class={pictured ? "poster paper" : "poster small paper"}
          onClick={verb && (() => show({ is: "move", verb, args: { enemy: name } }))}
        >
          {pictured && <span class="cap">{blind?.enemy === name ? "Target" : "Enemy"}</span>}
          {pictured && (
            <img
              src={LIKENESSES.find(([like]) => like.test(name))?.[1] ?? outlaw}
              alt=""
              width="104"
              height="70"
            />
          )}
          <b class="wanted">{name}</b>
          <small>{count(hits, "hit")} left</small>
        </Tappable>
      ))}
    </div>
  );
}
