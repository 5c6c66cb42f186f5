/** Draws a Gun & Slinger character sheet. */

import type { ComponentChildren } from "preact";
import type { GunAndSlingerSheet, GunAndSlingerView as View } from "../../api/types";
import { useMove } from "../../moves/useMove";
import { Quiet, Tappable } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Track } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { capitalised } from "../../parts/words";
import { LineList, SheetTitle } from "../../sheets/parts";
import type { SheetProps } from "../../table/board";
import { can, mayEdit, type Overlay, seatOf, useTable } from "../../table/context";
import { usePowerKit } from "./kit";
import { LISTS, powerName, powerOf } from "./lines";
import { Uses } from "./Powers";

type Props = SheetProps<GunAndSlingerSheet> & { still?: boolean };

/** Shows a whole sheet. With `still` nothing can be tapped, which suits a preview or a printout. */
export function Sheet({ seat, sheet, still }: Props) {
  const { view, show } = useTable<View>();
  return (
    <>
      <Head seat={seat} sheet={sheet} inPlay={[]} />
      <Tracks seat={seat} sheet={sheet} still={still} />
      <LineList title="Injuries" lines={sheet.injuries} />
      <LineList title="Changed by the Twist" lines={sheet.twisted} />
      {seat === "gun" && <LineList title="Connection" lines={[capitalised(sheet.connection)]} />}
      <LineList title="Agendas" lines={sheet.agendas} />
      {Object.values(LISTS).map((list) => (
        <LineList
          key={list}
          title={list}
          lines={sheet[list].map((line) => (
            <PowerLine key={line} {...{ seat, sheet, still, line }} />
          ))}
        />
      ))}
      {!still && mayEdit(view, seat) && (
        <div class="wrap centred">
          <Quiet onClick={() => show({ is: "board", args: { who: seat } })}>Make a power</Quiet>
        </div>
      )}
    </>
  );
}

/** Shows a line of a sheet and what its power does. A tap opens the power, or gives it one. */
function PowerLine({ seat, sheet, still, line }: Props & { line: string }) {
  const { view, show } = useTable<View>();
  const name = powerName(sheet, line);
  const power = powerOf(sheet, name);
  const now =
    sheet === view.sheets[seat] && view.scene.powers[seat]?.find((it) => it.name === name);
  const opens = !still && (power || mayEdit(view, seat));
  return (
    <Tappable
      class="possessed"
      onClick={opens ? () => show({ is: "board", args: { who: seat, name } }) : false}
    >
      <span>
        {line}
        {power && (
          <small>
            <Icon name="star" /> {still && power.text}{" "}
            {now ? now.does : <ReadyMadeEffect power={`${sheet.name}/${name}`} />}
          </small>
        )}
      </span>
      {opens &&
        (now ? <Uses uses={power?.uses} used={now.used} /> : <small>Give it a power</small>)}
    </Tappable>
  );
}

/** Says what a ready-made character's power does. `power` is `CHARACTER/NAME`. */
const ReadyMadeEffect = ({ power }: { power: string }) => <>{usePowerKit()?.does[power]}</>;

/** Shows the part of the viewer's sheet that lies on the table: name, three stats and tracks. */
export function SheetCorner() {
  const { view } = useTable<View>();
  const args = useMove().draft?.args;
  const seat = view.seat as string;
  const sheet = view.sheets[seat] as GunAndSlingerSheet;
  const stats = Object.fromEntries(Object.entries(sheet.stats).slice(0, 3));
  return (
    <section class="sheet paper" aria-label="Your character">
      <Head seat={seat} sheet={{ ...sheet, stats }} inPlay={[args?.stat, args?.stats].flat()} />
      <Tracks seat={seat} sheet={sheet} />
    </section>
  );
}

/** Shows a sheet's name and stats, and highlights the stats named in `inPlay`. */
function Head({ seat, sheet, inPlay }: Props & { inPlay: unknown[] }) {
  const title = seatOf(useTable().view, seat)?.title ?? "";
  return (
    <>
      <SheetTitle name={sheet.name || title}>
        <small>
          {sheet.status === "alive" ? title : <b class="alarm">{capitalised(sheet.status)}</b>}
        </small>
      </SheetTitle>
      <ul class="ratings">
        {Object.entries(sheet.stats).map(([stat, rating]) => (
          <li key={stat} class={inPlay.includes(stat) ? "in-play" : undefined}>
            <b>+{rating}</b>
            <span class="clip">{stat}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Shows the scrape, injury and twist tracks. A tap on one opens the panel that marks it. */
function Tracks({ seat, sheet, still }: Props) {
  const { view, show } = useTable<View>();
  const t = useTerms();
  const mine = !still && mayEdit(view, seat);
  const move = (verb: string): Overlay | false =>
    mine && can(view, verb) && { is: "move", verb, args: { who: seat } };
  const row = (label: string, opens: Overlay | false, track: ComponentChildren) => (
    <Tappable onClick={opens && (() => show(opens))}>
      <span aria-hidden="true">{t(label)}</span>
      {track}
    </Tappable>
  );
  const { scrapes, scrape_capacity, injuries, twist_marks, twist_permanent, twist_capacity } =
    sheet;
  return (
    <div class="tracks">
      {seat === "slinger" &&
        row(
          "Scrapes",
          move("scrape"),
          <Track kind="scrape" label={t("Scrapes")} on={scrapes} of={scrape_capacity} />,
        )}
      {row(
        "Injuries",
        move("injure"),
        <Track
          kind="injury"
          label={t("Injuries")}
          on={injuries.length}
          of={view.scene.injuries_borne}
        />,
      )}
      {row(
        "Twist",
        mine && { is: "character", who: seat, step: "twist" },
        <Track
          kind="twist"
          label={t("Twist")}
          on={twist_marks + twist_permanent}
          of={twist_capacity}
          locked={twist_permanent}
        />,
      )}
    </div>
  );
}
