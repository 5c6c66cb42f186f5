/** Shows powers on the table: their buttons, their uses, and what they did. */

import "./Powers.css";
import type { Boost, GunAndSlingerView as View } from "../../api/types";
import { times } from "../../parts/art/geometry";
import { rankOf } from "../../parts/cards";
import { Ledger } from "../../parts/Sum";
import { classes } from "../../parts/words";
import { useTable } from "../../table/context";
import { powerOf } from "./lines";

const MAX_BUTTONS = 3;

/** Shows a few of the viewer's powers as buttons, preferring those that could matter now. */
export function Powers() {
  const { view, wide, show, showSheet } = useTable<View>();
  const seat = view.seat as string;
  const sheet = view.sheets[seat];
  // A phone leaves the rest on the sheet, and at rest leaves its felt to the scene.
  const isTense = view.pending || Object.values(view.sheets).some((it) => it.status === "dying");
  const all = view.scene.powers[seat]?.filter(({ lit }) => wide || (lit && isTense)) ?? [];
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

/** Lists what powers have added to an unfinished sum. */
export const Boosts = ({ boosts }: { boosts: Boost[] }) => (
  <Ledger
    terms={boosts.map(({ name, worth, card }) => ({
      label: name,
      value: card ? `+${rankOf(card)}` : worth,
    }))}
  />
);
