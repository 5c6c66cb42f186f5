import type { ComponentChildren } from "preact";
import type { GunAndSlingerSheet, GunAndSlingerView as View } from "../../api/types";
import { useMove } from "../../moves/useMove";
import { Tappable } from "../../parts/controls";
import { Track } from "../../parts/pieces";
import { opening } from "../../parts/words";
import { SheetTitle, Written } from "../../sheets/parts";
import type { SheetProps } from "../../table/board";
import { can, mayEdit, type Overlay, seatOf, useTable } from "../../table/context";

type Props = SheetProps<GunAndSlingerSheet> & { still?: boolean };

export function Sheet({ seat, sheet, still }: Props) {
  return (
    <>
      <Head seat={seat} sheet={sheet} inPlay={[]} />
      <Tracks seat={seat} sheet={sheet} still={still} />
      <Written title="Injuries" lines={sheet.injuries} />
      {seat === "gun" && <Written title="Connection" lines={[opening(sheet.connection)]} />}
      {(["runes", "senses", "words", "agendas", "abilities", "trinkets"] as const).map((list) => (
        <Written key={list} title={list} lines={sheet[list]} />
      ))}
    </>
  );
}

/** The part of one's own sheet that lies on the table. */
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

function Head({ seat, sheet, inPlay }: Props & { inPlay: unknown[] }) {
  const title = seatOf(useTable().view, seat)?.title ?? "";
  return (
    <>
      <SheetTitle name={sheet.name || title}>
        <small>
          {sheet.status === "alive" ? title : <b class="alarm">{opening(sheet.status)}</b>}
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

/** A tap on a track marks it. */
function Tracks({ seat, sheet, still }: Props) {
  const { view, show } = useTable<View>();
  const mine = !still && mayEdit(view, seat);
  const move = (verb: string): Overlay | false =>
    mine && can(view, verb) && { is: "move", verb, args: { who: seat } };
  const row = (label: string, opens: Overlay | false, track: ComponentChildren) => (
    <Tappable onClick={opens && (() => show(opens))}>
      <span aria-hidden="true">{label}</span>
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
          <Track kind="scrape" label="Scrapes" on={scrapes} of={scrape_capacity} />,
        )}
      {row(
        "Injuries",
        move("injure"),
        <Track
          kind="injury"
          label="Injuries"
          on={injuries.length}
          of={view.scene.injuries_borne}
        />,
      )}
      {row(
        "Twist",
        mine && { is: "character", who: seat, step: "twist" },
        <Track
          kind="twist"
          label="Twist"
          on={twist_marks + twist_permanent}
          of={twist_capacity}
          locked={twist_permanent}
        />,
      )}
    </div>
  );
}
