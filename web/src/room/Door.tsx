import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { restoreKeys } from "../api/cookie";
import { useFetched } from "../api/hooks";
import { call, isPassing } from "../api/http";
import { CUT_SHORT, pathOf, readLink } from "../api/link";
import { unpackParcel } from "../api/moving";
import type { Seating, View } from "../api/types";
import { currentSeat, keep, keepSeat, keysFor, sitIn, spectatorTokens } from "../device/keyring";
import { serviceWorkers } from "../device/notifications";
import { useSettings } from "../device/settings";
import { keepsNothing, recall, remember } from "../device/storage";
import { replaceClaim } from "../lobby/Asking";
import { Notice, ShutOut, Waiting } from "../lobby/Notice";
import { finishSigningOut } from "../lobby/signingOut";
import { Main } from "../parts/controls";
import { later } from "../parts/later";
import type { Overlay } from "../table/context";
import { TablePage } from "./TablePage";

const Lobby = later(() => import("../lobby/Lobby").then((it) => it.Lobby));

/** What the door shows. The curtain hides the cards while a device is passed to another player. */
type Destination =
  | { at: "lobby" }
  | { at: "table"; seat?: string; opening?: Overlay }
  | { at: "curtain"; seat: string; name: string };

/** The page at `/t/ID`. It takes the token from the link, and then shows the table or the lobby. */
export function Door({ Rules }: { Rules: ComponentType }) {
  const id = readLink(location.href)?.id ?? "";
  const [attempts, setAttempts] = useState(0);
  const [moved, setDestination] = useState<Destination | null>(null);
  const { curtain } = useSettings();
  const { data: entered, failure, current } = useFetched(`${id}/${attempts}`, enter);
  useEffect(() => {
    const again = () => {
      setDestination(null);
      setAttempts((n) => n + 1);
    };
    // A notification was tapped, which may be for another of this browser's seats.
    const called = ({ data: path }: MessageEvent<string>) => {
      if (!path.endsWith(`=${currentSeat(id)}`)) location.assign(path);
    };
    addEventListener("hashchange", again);
    serviceWorkers()?.addEventListener("message", called);
    return () => {
      removeEventListener("hashchange", again);
      serviceWorkers()?.removeEventListener("message", called);
    };
  }, []);

  const unanswered = isPassing(failure);
  if (!current || unanswered) return <Waiting online={!unanswered} />;
  if (!entered) return <ShutOut id={id} why={failure} />;
  const destination = moved ?? entered;
  const keys = keysFor(id);

  function sit(seat: string, opening?: Overlay) {
    sitIn(id, seat);
    keepWatching(id, false);
    showAddress(id, location.search, keysFor(id).seats[seat]);
    setDestination({ at: "table", seat, opening });
  }

  if (destination.at === "curtain") {
    return (
      <Notice title={`Pass it to ${destination.name}`}>
        <Main onClick={() => sit(destination.seat)}>Show my cards</Main>
      </Notice>
    );
  }
  const token =
    destination.at === "table" && destination.seat
      ? keys.seats[destination.seat]
      : spectatorTokens(keys)[0];
  if (!token) return <ShutOut id={id} />;
  if (destination.at === "lobby") {
    return (
      <Lobby
        id={id}
        token={token}
        another={moved !== null}
        onSit={sit}
        onWatch={(opening) => {
          keepWatching(id, true);
          setDestination({ at: "table", opening });
        }}
      />
    );
  }
  return (
    <TablePage
      key={token}
      id={id}
      token={token}
      opening={destination.opening}
      Rules={Rules}
      onSwitch={(seat, name) => {
        keepWatching(id, false);
        if (!seat) setDestination({ at: "lobby" });
        else if (curtain) setDestination({ at: "curtain", seat, name });
        else sit(seat);
      }}
    />
  );
}

/** Remembers whether this tab chose to watch, so that a reload does not put it in a seat. */
const keepWatching = (id: string, watching: boolean) =>
  remember(`watching.${id}`, watching || undefined, "sessionStorage");

/** Gathers tokens from the link, a parcel and the cookie, and returns what to show first. */
async function enter(): Promise<Destination> {
  await unpackParcel();
  const link = readLink(location.href);
  if (!link || link.cutShort) throw new Error(CUT_SHORT);
  const { id, token } = link;
  await restoreKeys();
  await finishSigningOut(id);
  const role = token ? await adopt(id, token) : null;
  const query = new URLSearchParams(link.query);
  const called = query.get("seat");
  if (called && called in keysFor(id).seats) sitIn(id, called);
  showAddress(id, called ? "" : link.query, token);
  const watching = !token && !called && recall(`watching.${id}`, false, "sessionStorage");
  if (query.has("tv") || watching) return { at: "table" };
  const seat = currentSeat(id);
  return query.has("print") || query.has("rules") || (seat && role !== "invite")
    ? { at: "table", seat }
    : { at: "lobby" };
}

/** Rewrites the address bar. It shows the token only if storage cannot keep it for a reload. */
function showAddress(id: string, query: string, token?: string): void {
  const path = pathOf({ id, query, token: keepsNothing() ? token : undefined });
  if (path !== location.href.slice(location.origin.length)) history.replaceState(null, "", path);
}

/** Stores a link's token in the keyring, and returns its role. */
async function adopt(id: string, token: string): Promise<Seating["role"]> {
  const [{ role }, view] = await Promise.all([
    call<Seating>(`/tables/${id}/seats`, { token }),
    call<View>(`/tables/${id}`, { token }),
  ]);
  keep(id, { game: view.game, name: view.name });
  if (view.seat && role === "seat") {
    keepSeat(id, view.seat, token);
    replaceClaim(id);
  } else keep(id, { [role]: token });
  return role;
}
