import "./Powers.css";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Boost, Entry, GunAndSlingerView as View } from "../../api/types";
import { times } from "../../parts/art/geometry";
import { Card } from "../../parts/Card";
import { Quiet } from "../../parts/controls";
import { Slip } from "../../parts/Slip";
import { Op, Term } from "../../parts/Sum";
import { classes, signed } from "../../parts/words";
import { useTable } from "../../table/context";
import { powerOf } from "./lines";

const ON_THE_RAIL = 3;
const TV_SHOWS_MS = 20_000;

/** One's own powers, by the hand. Any that could matter now is among them. */
export function Powers() {
  const { view, show, showSheet } = useTable<View>();
  const seat = view.seat as string;
  const sheet = view.sheets[seat];
  const all = view.scene.powers[seat] ?? [];
  if (!sheet || !all.length) return null;
  const first = [...all].sort((a, b) => Number(b.lit) - Number(a.lit)).slice(0, ON_THE_RAIL);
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

/** What powers have added, where there is no whole sum yet. */
export const Added = ({ boosts, bare }: { boosts: Boost[]; bare?: boolean }) => (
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

/** A full twist track, and what a power showed, stay until they have been read. */
export function PowerSlips() {
  const { view, fresh, beside } = useTable();
  const [entries, setEntries] = useState<Entry[]>([]);
  const isNews = ({ kind, seat, data }: Entry) =>
    kind === "twist" ||
    (kind === "power" && (data.cards || (!beside && seat !== view.seat && !view.pending)));
  useEffect(() => setEntries((all) => all.filter(({ kind }) => kind === "twist")), [view.pending]);
  useEffect(() => {
    const news = fresh.filter(isNews);
    if (news.length || fresh.some(({ kind }) => kind === "undo")) setEntries(news);
    // Nobody is there to put it away on a television.
    if (news.length && !view.seat) setTimeout(() => setEntries([]), TV_SHOWS_MS);
  }, [fresh]);
  return (
    <>
      {entries.map((entry) => (
        <Slip key={entry.seq} head="" says={entry.text}>
          <div class="wrap glimpsed">
            {((entry.data.cards ?? []) as string[]).map((card, at) => (
              <Card key={at} card={card} plain decorative />
            ))}
          </div>
          <Quiet onClick={() => setEntries(entries.filter((it) => it !== entry))}>Got it</Quiet>
        </Slip>
      ))}
    </>
  );
}
