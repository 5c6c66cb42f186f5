import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { call, Refusal } from "../api/http";
import type { Seating, View } from "../api/types";
import { currentSeat, keep, keepSeat, keysFor, sitIn, spectatorTokens } from "../device/keyring";
import { useSettings } from "../device/settings";
import { Lobby } from "../lobby/Lobby";
import { Notice, ShutOut, Waiting } from "../lobby/Notice";
import { Main } from "../parts/controls";
import type { Overlay } from "../table/context";
import { TablePage } from "./TablePage";

type Place =
  | { at: "lobby" }
  | { at: "table"; seat?: string; opening?: Overlay }
  | { at: "curtain"; seat: string; name: string };

/** Everything under `/t/ID`: takes the token from the link, then leads to a seat or the lobby. */
export function Door({ id }: { id: string }) {
  const [knocks, setKnocks] = useState(0);
  const [moved, setPlace] = useState<Place | null>(null);
  const { curtain } = useSettings();
  const { data: entered, failure, current } = useFetched(`${id}/${knocks}`, () => enter(id));
  useEffect(() => {
    const again = () => {
      setPlace(null);
      setKnocks((n) => n + 1);
    };
    addEventListener("hashchange", again);
    return () => removeEventListener("hashchange", again);
  }, []);

  const unanswered = failure instanceof Refusal && failure.passing;
  if (!current || unanswered) return <Waiting online={!unanswered} />;
  if (!entered) return <ShutOut id={id} why={failure} />;
  const place = moved ?? entered;
  const keys = keysFor(id);

  function sit(seat: string, opening?: Overlay) {
    sitIn(id, seat);
    setPlace({ at: "table", seat, opening });
  }

  if (place.at === "curtain") {
    return (
      <Notice title={`Pass it to ${place.name}`}>
        <Main onClick={() => sit(place.seat)}>Show my cards</Main>
      </Notice>
    );
  }
  const token =
    place.at === "table" && place.seat ? keys.seats[place.seat] : spectatorTokens(keys)[0];
  if (!token) return <ShutOut id={id} />;
  if (place.at === "lobby") {
    return (
      <Lobby
        id={id}
        token={token}
        another={moved !== null}
        onSit={sit}
        onWatch={(opening) => setPlace({ at: "table", opening })}
      />
    );
  }
  return (
    <TablePage
      key={token}
      id={id}
      token={token}
      opening={place.opening}
      onSwitch={(seat, name) => {
        if (!seat) setPlace({ at: "lobby" });
        else if (curtain) setPlace({ at: "curtain", seat, name });
        else sit(seat);
      }}
    />
  );
}

async function enter(id: string): Promise<Place> {
  const token = location.hash.slice(1).replace(/[^\w-].*/, "");
  const role = token ? await adopt(id, token) : null;
  const query = new URLSearchParams(location.search);
  if (query.has("tv")) return { at: "table" };
  const seat = currentSeat(id);
  return query.has("print") || (seat && role !== "invite")
    ? { at: "table", seat }
    : { at: "lobby" };
}

/** Files a link's token in the keyring, and takes it off the screen. */
async function adopt(id: string, token: string): Promise<Seating["role"]> {
  const [{ role }, view] = await Promise.all([
    call<Seating>(`/tables/${id}/seats`, { token }),
    call<View>(`/tables/${id}`, { token }),
  ]);
  keep(id, { game: view.game, name: view.name });
  if (view.seat && role === "seat") keepSeat(id, view.seat, token);
  else keep(id, { [role]: token });
  history.replaceState(null, "", location.pathname + location.search);
  return role;
}
