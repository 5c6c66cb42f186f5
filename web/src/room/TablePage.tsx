import "./room.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useBoard } from "../boards";
import { Halt, Pause } from "../campaign/Safety";
import { keep } from "../device/keyring";
import { useBeside, useWide } from "../device/screen";
import { ShutOut, Waiting } from "../lobby/Notice";
import { useDrop } from "../lore/dropping";
import { Moment } from "../moments/Moment";
import { useMoments } from "../moments/useMoments";
import { CrestsContext } from "../parts/Icon";
import { later } from "../parts/later";
import { KeptInSight } from "../parts/Panel";
import { TermsContext, wordingOf } from "../parts/terms";
import { classes } from "../parts/words";
import { usePlaysetArt } from "../rich/playsetArt";
import { ReadingProvider } from "../rich/Rich";
import {
  type AtTable,
  isGameMaster,
  type Overlay,
  seatOf,
  TableContext,
  useTable,
} from "../table/context";
import { MoveContext, useMoveState } from "../table/useMove";
import { Announcer } from "./Announcer";
import { Bar } from "./Bar";
import { Flights } from "./Flights";
import { Overlays } from "./Overlays";
import { Queue, UrgentSlips } from "./Queue";
import { Side } from "./Side";
import { Tabs } from "./Tabs";
import { usePlace } from "./usePlace";
import { useSeat } from "./useSeat";
import { useSecondTap } from "./useSecondTap";

const PrintPage = later(() => import("../print/PrintPage").then((page) => page.PrintPage));

interface Props {
  id: string;
  token: string;
  /** The overlay to show first. */
  opening?: Overlay;
  /** The rules page, in this table's terms. */
  Rules: ComponentType;
  onSwitch: (seat: string | undefined, name: string) => void;
}

/** Connects to a table with one token, and lays out the felt, the tabs and the overlays. */
export function TablePage({ id, token, opening, Rules, onSwitch }: Props) {
  const { live, both, turnTo } = useSeat(id, token);
  const board = useBoard(live.view?.game);
  const query = new URLSearchParams(location.search);
  const tv = query.has("tv");
  const wide = useWide() || tv;
  const beside = useBeside() && !tv;
  const { overlay, show, card, ...place } = usePlace((both[0] ?? live).line, opening, beside);
  const [sheet, setSheet] = useState<string | null>(null);
  const isFeltInSight = tv || beside || (place.tab === "table" && !card);
  const { view, ...staged } = useMoments(live, { id, board, panel: overlay, isFeltInSight, tv });

  useDrop(!overlay && !!view?.seat, () => show({ is: "bring" }));
  useEffect(() => {
    if (view) keep(id, { game: view.game, name: view.name });
  }, [view?.name]);
  useEffect(() => {
    // A pause must reach somebody who is reading another tab.
    if (view?.paused) place.showTab("table");
  }, [view?.paused]);

  if (live.shutOut) return <ShutOut id={id} why={live.shutOut} />;
  if (!view) return <Waiting online={live.online} blocked={live.blocked} />;

  // With room for both, the table is always on show and the tabs choose only what is beside it.
  const usualTab = isGameMaster(view) ? "scene" : "story";
  const tab = beside && place.tab === "table" ? usualTab : place.tab;
  // While a verdict is held back the view is an earlier one, which may be the other seat's.
  const own = both.find((it) => it.view?.seat === view.seat) ?? live;
  const other = both.find((it) => it !== own)?.view ?? undefined;
  const table: AtTable = {
    ...own,
    other,
    ...staged,
    ...place,
    id,
    view,
    board,
    wide,
    beside,
    tv,
    page: card ? "card" : tab,
    show,
    dismiss: () => show((now) => (now === overlay ? null : now)),
    showSheet: (seat) => {
      setSheet(seat);
      place.showTab("sheet");
    },
    // The player's name is included, so that the seat's next player here does not get the drafts.
    draftName: (name) => `${id}.${view.seat}.${seatOf(view, view.seat)?.player}.${name}`,
    switchSeat: (seat) =>
      seat && other ? turnTo(seat) : onSwitch(seat, seatOf(view, seat ?? null)?.player ?? ""),
  };
  if (query.has("print") || query.has("rules"))
    return (
      <TableProvider table={table}>{query.has("print") ? <PrintPage /> : <Rules />}</TableProvider>
    );
  const halted = view.paused || view.closed;
  const layout = tv ? "tv" : wide ? "wide" : "narrow";
  return (
    <TableProvider table={table}>
      <ReadingProvider>
        <MoveProvider overlay={overlay}>
          <div class={classes("room", `game-${view.game}`, layout, beside && "beside")}>
            {!tv && <Bar />}
            <Queue isCovering={overlay !== null} />
            <main class="stage" hidden={!isFeltInSight}>
              <div class="table-top" inert={halted}>
                <board.Felt />
              </div>
              {halted && <Halt />}
            </main>
            {!tv && <Side tab={tab} card={card} sheet={sheet} />}
            <Moment place="room" />
            {!beside && !tv && <Tabs tab={tab} />}
            <KeptInSight.Provider value={{ tool: <Pause />, news: <UrgentSlips /> }}>
              {overlay && <Overlays key={JSON.stringify(overlay)} overlay={overlay} />}
            </KeptInSight.Provider>
            <Flights />
            <Announcer />
          </div>
        </MoveProvider>
      </ReadingProvider>
    </TableProvider>
  );
}

function TableProvider({ table, children }: { table: AtTable; children: ComponentChildren }) {
  const wording = useMemo(() => wordingOf(table.view.terms), [table.view.terms]);
  const art = usePlaysetArt(table.id, table.line.token, table.view, table.board);
  return (
    <TableContext.Provider value={table}>
      <TermsContext.Provider value={wording}>
        <CrestsContext.Provider value={art?.crests}>{children}</CrestsContext.Provider>
      </TermsContext.Provider>
    </TableContext.Provider>
  );
}

/** Holds the move in progress. It is apart, so that a tap on a card redraws only what shows it. */
function MoveProvider(props: { overlay: Overlay | null; children: ComponentChildren }) {
  const table = useTable();
  const move = useMoveState(table);
  const { pending, next } = table.view;
  useSecondTap(
    JSON.stringify([pending, next.stage, next.step, next.lead, move.verb, props.overlay]),
  );
  return <MoveContext.Provider value={move}>{props.children}</MoveContext.Provider>;
}
