import "./room.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useConnection } from "../api/useConnection";
import { useBoard } from "../boards";
import { Halt } from "../campaign/Safety";
import { useBack } from "../device/back";
import { keep } from "../device/keyring";
import { useBeside, useWide } from "../device/screen";
import { Journal } from "../journal/Journal";
import { ShutOut, Waiting } from "../lobby/Notice";
import { useDrop } from "../lore/dropping";
import { Moment } from "../moments/Moment";
import { useMoments } from "../moments/useMoments";
import { MoveContext, useMoveState } from "../moves/useMove";
import { CrestsContext } from "../parts/Icon";
import { later } from "../parts/later";
import { PanelNews } from "../parts/Panel";
import { TermsContext, wordingOf } from "../parts/terms";
import { classes } from "../parts/words";
import { usePlaysetArt } from "../rich/playsetArt";
import { ReadingProvider } from "../rich/Rich";
import { Sheets } from "../sheets/Sheets";
import { type AtTable, type Overlay, seatOf, TableContext, useTable } from "../table/context";
import { Announcer } from "./Announcer";
import { Bar } from "./Bar";
import { Flights } from "./Flights";
import { Overlays } from "./Overlays";
import { Queue, UrgentSlips } from "./Queue";
import { Tabs } from "./Tabs";
import { usePlace } from "./usePlace";

const PrintPage = later(() => import("../print/PrintPage").then((page) => page.PrintPage));
const Notes = later(() => import("../campaign/Notes").then((it) => it.Notes));
const JoinCorner = later(() => import("./JoinCorner").then((it) => it.JoinCorner));
const Collection = later(() => import("../lore/panels").then((lore) => lore.Collection));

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
  const live = useConnection(id, token);
  const board = useBoard(live.view?.game);
  const wide = useWide();
  const beside = useBeside();
  const { overlay, show, tab, showTab } = usePlace(live.line, opening, beside);
  const [sheet, setSheet] = useState<string | null>(null);
  const isFeltInSight = beside || tab === "table";
  const { view, ...staged } = useMoments(live, { id, board, panel: overlay, isFeltInSight });

  useBack(() => showTab("table"), !beside && tab !== "table");
  useDrop(!overlay && !!view?.seat, () => show({ is: "bring" }));
  useEffect(() => {
    if (view) keep(id, { game: view.game, name: view.name });
  }, [view?.name]);
  useEffect(() => {
    // A pause must reach somebody who is reading another tab.
    if (view?.paused) showTab((now) => (beside ? now : "table"));
  }, [view?.paused]);

  if (live.shutOut) return <ShutOut id={id} why={live.shutOut} />;
  if (!view) return <Waiting online={live.online} blocked={live.blocked} />;

  const table: AtTable = {
    ...live,
    ...staged,
    id,
    view,
    board,
    wide,
    beside,
    show,
    dismiss: () => show((now) => (now === overlay ? null : now)),
    showTab,
    showSheet: (seat) => {
      setSheet(seat);
      showTab("sheet");
    },
    // The player's name is included, so that the seat's next player here does not get the drafts.
    draftName: (name) => `${id}.${view.seat}.${seatOf(view, view.seat)?.player}.${name}`,
    switchSeat: (seat) => onSwitch(seat, view.seats.find(({ id }) => id === seat)?.player ?? ""),
  };
  const query = new URLSearchParams(location.search);
  const tv = query.has("tv");
  const halted = view.paused || view.closed;
  if (query.has("print") || query.has("rules"))
    return (
      <TableProvider table={table}>{query.has("print") ? <PrintPage /> : <Rules />}</TableProvider>
    );
  // With room for both, the table is always on show and the tabs choose only what is beside it.
  const side = beside && tab === "table" ? "story" : tab;
  return (
    <TableProvider table={table}>
      <ReadingProvider>
        <div
          class={classes(
            "room",
            `game-${view.game}`,
            wide ? "wide" : "narrow",
            beside && "beside",
            tv && "tv",
          )}
        >
          <Bar tv={tv} />
          <Queue tv={tv} tab={side} isCovered={overlay !== null} />
          <main class="stage" hidden={!isFeltInSight}>
            <div class="table-top" inert={halted}>
              <Felt />
            </div>
            {halted && <Halt />}
          </main>
          <aside class="side paper" hidden={side === "table"}>
            {beside && !tv && <Tabs tab={side} />}
            <Journal shown={side === "story"} />
            {side === "lore" && <Collection />}
            {side === "sheet" && <Sheets first={sheet} />}
            {side === "notes" && (
              <div class="leaves">
                <Notes />
              </div>
            )}
            {tv && <JoinCorner />}
          </aside>
          <Moment place="room" />
          {!beside && <Tabs tab={tab} />}
          <PanelNews.Provider value={<UrgentSlips tv={tv} />}>
            {overlay && <Overlays key={JSON.stringify(overlay)} overlay={overlay} />}
          </PanelNews.Provider>
          <Flights />
          <Announcer />
        </div>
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

function Felt() {
  const table = useTable();
  return (
    <MoveContext.Provider value={useMoveState(table)}>
      <table.board.Felt />
    </MoveContext.Provider>
  );
}
