/** Shows powers on the table: their buttons, their uses, and what they did. */

import "./Powers.css";
import { Fragment } from "preact";
import type { Boost, GunAndSlingerView as View } from "../../api/types";
import { times } from "../../parts/art/geometry";
import { Card } from "../../parts/Card";
import { Op, Term } from "../../parts/Sum";
import { classes, signed } from "../../parts/words";
import { useTable } from "../../table/context";
import { powerOf } from "./lines";

const MAX_BUTTONS = 3;

/** Shows a few of the viewer's powers as buttons, preferring those that could matter now. */
export function Powers() {
  const { view, show, showSheet } = useTable<View>();
  const seat = view.seat as string;
  const sheet = view.sheets[seat];
  const all = view.scene.powers[seat] ?? [];
  if (!sheet || !all.length) return null;
  const first = [...all].sort((a, b) => Number(b.lit) - Number(a.lit)).slice(0, MAX_BUTTONS);
  const more = all.length - first.length;
  return (
    <section class="powers" aria-label="Your powers">
      {all
        .filter((power) => first.includes(power))
        .map(({ name, used, lit }) => (
          <button
            key={name}
            type="button"
            class={classes("power", lit && "lit")}
            onClick={() => show({ is: "board", args: { who: seat, name } })}
          >
            <span>
              <b class="clip">{name}</b>
              {lit && <span class="unseen">, which could matter now</span>}
              <Uses uses={powerOf(sheet, name)?.uses} used={used} />
            </span>
          </button>
        ))}
      {more > 0 && (
        <button type="button" class="power more-powers" onClick={() => showSheet(seat)}>
          <span>
            +{more}
            <span class="unseen"> more, on your sheet</span>
          </span>
        </button>
      )}
    </section>
  );
}

/** Shows a power's uses left this session or, if it has no limit, how often it has been used. */
export function Uses({ uses, used }: { uses?: number | null; used: number }) {
  if (!uses) return used ? <small class="uses">used {used}×</small> : null;
  const left = Math.max(0, uses - used);
  return (
    <span class="uses" role="img" aria-label={`${left} of ${uses} left this session`}>
      {uses > 4
        ? `${left}/${uses}`
        : times(uses, (at) => <i key={at} class={at < left ? "on" : undefined} />)}
    </span>
  );
}

/** Shows what powers have added, as terms of an unfinished sum. `bare` omits the plus signs. */
export const BoostTerms = ({ boosts, bare }: { boosts: Boost[]; bare?: boolean }) => (
  <>
    {boosts.map(({ name, worth, card }, at) => (
      <Fragment key={at}>
        {!bare && <Op sign="+" />}
        <Term label={name}>
          {card ? <Card card={card} /> : <span class="coin">{signed(worth)}</span>}
        </Term>
      </Fragment>
    ))}
  </>
);
