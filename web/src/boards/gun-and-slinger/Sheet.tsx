/** Draws a Gun & Slinger character sheet. */

import type { GunAndSlingerSheet, GunAndSlingerView as View } from "../../api/types";
import { Quiet, Tappable } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Track, type TrackProps } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { capitalised } from "../../parts/words";
import { LineList, SheetTitle } from "../../sheets/parts";
import type { SheetProps } from "../../table/board";
import { can, mayEdit, type Overlay, seatOf, useTable } from "../../table/context";
import { useMove } from "../../table/useMove";
import { usePowerKit } from "./kit";
import { LISTS, powerName, powerOf } from "./lines";
import { Uses } from "./Powers";

type Props = SheetProps<GunAndSlingerSheet>;

/** Shows a whole sheet. */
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

/** Returns the tracks that a character has. Only the Slinger takes scrapes. */
function useTracks(seat: string, sheet: GunAndSlingerSheet): TrackProps[] {
  const borne = useTable<View>().view.scene.injuries_borne;
  const t = useTerms();
  const { scrapes, scrape_capacity, injuries, twist_marks, twist_permanent: locked } = sheet;
  const tracks: TrackProps[] = [
    { kind: "scrape", label: t("Scrapes"), on: scrapes, of: scrape_capacity },
    { kind: "injury", label: t("Injuries"), on: injuries.length, of: borne },
    {
      kind: "twist",
      label: t("Twist"),
      on: twist_marks + locked,
      of: sheet.twist_capacity,
      locked,
    },
  ];
  return seat === "slinger" ? tracks : tracks.slice(1);
}

/** Shows the scrape, injury and twist tracks. A tap on one opens the panel that marks it. */
function Tracks({ seat, sheet, still }: Props) {
  const { view, show } = useTable<View>();
  const move = (verb: string): Overlay | false =>
    can(view, verb) && { is: "move", verb, args: { who: seat } };
  const opens: Record<TrackProps["kind"], Overlay | false> = {
    scrape: move("scrape"),
    injury: move("injure"),
    twist: { is: "character", who: seat, step: "twist" },
  };
  return (
    <div class="tracks">
      {useTracks(seat, sheet).map((track) => {
        const overlay = !still && mayEdit(view, seat) && opens[track.kind];
        return (
          <Tappable key={track.kind} onClick={overlay && (() => show(overlay))}>
            <span aria-hidden="true">{track.label}</span>
            <Track {...track} />
          </Tappable>
        );
      })}
    </div>
  );
}

/** Shows a character's tracks in one row, and says so if they are dying or dead. */
export function Condition({ seat }: { seat: string }) {
  const sheet = useTable<View>().view.sheets[seat] as GunAndSlingerSheet;
  const tracks = useTracks(seat, sheet);
  const isAlive = sheet.status === "alive";
  return (
    <div class="condition">
      {!isAlive && <b class="alarm">{capitalised(sheet.status)}</b>}
      {tracks.map((track) => (
        <Track key={track.kind} {...track} most={isAlive ? 4 : 0} />
      ))}
    </div>
  );
}
