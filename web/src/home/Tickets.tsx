import { useEffect, useState } from "preact/hooks";
import { restoreKeys } from "../api/cookie";
import { useFetched } from "../api/hooks";
import { call, isRefusal } from "../api/http";
import type { Claims, View } from "../api/types";
import { useBoard } from "../boards";
import { forget, type Keys, myTables, sitIn, spectatorTokens } from "../device/keyring";
import { useTitle } from "../device/screen";
import { Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { classes } from "../parts/words";
import { mentioned, myTurn } from "../table/context";

interface TableStatus {
  keys: Keys;
  view?: View;
  /** Whether the server no longer knows the table, or any of this browser's tokens for it. */
  gone: boolean;
  /** Whether somebody is asking for a seat. Only the host's browser is told. */
  claimed?: boolean;
}

const POLL_MS = 15_000;

/** Lists this browser's tables, with those that are waiting on it first, and polls for changes. */
export function Tickets() {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((n) => n + 1);
  useEffect(() => {
    const timer = setInterval(refresh, POLL_MS);
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, []);
  const { data } = useFetched(`${refreshes}`, fetchAll);
  const tables = data ?? myTables().map((keys): TableStatus => ({ keys, gone: false }));
  const waiting = tables.filter(({ view, claimed }) => claimed || (view && myTurn(view)));
  const others = tables.filter((table) => !waiting.includes(table));
  useTitle(waiting.length ? `★ Your move (${waiting.length}) · Sixgun` : "Sixgun");

  return (
    <>
      <h2 class="display">Your Tables</h2>
      {!tables.length && (
        <p class="soft empty-wall">
          None yet. Start one, or open the link that a friend sent you, and it will be pinned up
          here.
        </p>
      )}
      {[...waiting, ...others].map((table) => (
        <Ticket key={table.keys.id} {...table} onForget={refresh} />
      ))}
    </>
  );
}

/** Returns the status of each of this browser's tables. At `/?resume`, it also opens one. */
async function fetchAll(): Promise<TableStatus[]> {
  await restoreKeys();
  const tables = await Promise.all(myTables().map(fetchStatus));
  // From a home screen, it opens at the table that is waiting, or else the last one played.
  const seated = tables.flatMap(({ keys, view }) => (view?.seat ? [{ ...keys, view }] : []));
  const resumed = seated.find(({ view }) => myTurn(view)) ?? seated[0];
  if (location.search === "?resume") {
    history.replaceState(null, "", "/");
    if (resumed) location.assign(`/t/${resumed.id}?seat=${resumed.view.seat}`);
  }
  return tables;
}

/** Returns one table's status, preferring the view of a seat whose move it is. */
async function fetchStatus(keys: Keys): Promise<TableStatus> {
  const ask = (tokens: string[]) =>
    Promise.allSettled(tokens.map((token) => call<View>(`/tables/${keys.id}`, { token })));
  const refused = (answer: PromiseSettledResult<View>) =>
    answer.status === "rejected" && isRefusal(answer.reason, 401, 404);
  const seated = await ask(Object.values(keys.seats));
  const answers = seated.every(refused) ? await ask(spectatorTokens(keys)) : seated;
  const views = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
  const gone = answers.every(refused);
  const asking = keys.host
    ? await call<Claims>(`/tables/${keys.id}/claims`, { token: keys.host }).catch(() => null)
    : null;
  return {
    keys,
    gone,
    claimed: Boolean(asking?.claims.length),
    view: views.find(myTurn) ?? views.find(({ seat }) => seat === keys.lastSeat) ?? views[0],
  };
}

/** Shows one table as a link to it or, if it is gone, with a button that forgets it. */
function Ticket({ keys, view, gone, claimed, onForget }: TableStatus & { onForget: () => void }) {
  const game = view?.game ?? keys.game;
  const { title, emblem } = useBoard(game);
  const mine = claimed || (view !== undefined && myTurn(view));
  const Tag = gone ? "div" : "a";
  return (
    <Tag
      class={classes("ticket", `game-${game}`, mine ? "paper" : "idle")}
      href={gone ? undefined : `/t/${keys.id}`}
      onClick={() => view?.seat && sitIn(keys.id, view.seat)}
    >
      <span class="stub">
        <Icon name={emblem} />
      </span>
      <div>
        {mine && (
          <span class="tag lit your-move">
            <Icon name="star" />
            {claimed ? "At the door" : "Your move"}
          </span>
        )}
        <h3 class="clip">{view?.name ?? (keys.name || title)}</h3>
        <small class="soft clip">
          {title}
          {view?.seat && ` · as ${mentioned(view, view.seat)}`}
        </small>
        <p class="scene-words">{gone ? "Your link no longer opens this table." : view?.prompt}</p>
        {gone && (
          <Quiet
            onClick={() => {
              forget(keys.id);
              onForget();
            }}
          >
            Take it down
          </Quiet>
        )}
      </div>
    </Tag>
  );
}
