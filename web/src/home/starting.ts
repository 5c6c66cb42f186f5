/** The requests that create a table: new, with practice partners, solo, or imported. */

import { call } from "../api/http";
import { pathOf } from "../api/link";
import type { Args, GameId, SeatTaken, TableImported, TableStarted } from "../api/types";
import { boardOf } from "../boards";
import { keep, keepSeat } from "../device/keyring";
import { settings } from "../device/settings";
import { recall, remember } from "../device/storage";
import { keepFirstSeatAsOwn } from "../lobby/hostSeat";
import type { Board } from "../table/board";
import { keepPlace } from "../table/place";

/** Keeps the server's password for starting tables until the tab closes. */
export const rememberPassword = (password: string) =>
  remember("password", encodeURIComponent(password), "sessionStorage");

const password = () => recall("password", "", "sessionStorage");

/** Creates a table, stores its invite and host token in this browser, and returns them. */
export async function startTable(
  game: GameId,
  name: string,
  options: Args,
  playset?: string | Blob,
) {
  const query = new URLSearchParams({ game, name, options: JSON.stringify(options) });
  const made = await (playset instanceof Blob
    ? call<TableStarted>(`/tables?${query}`, { token: password(), body: playset })
    : call<TableStarted>("/tables", { token: password(), body: { game, name, options, playset } }));
  keep(made.id, { game, name, invite: made.invite, host: made.host_token });
  return made;
}

/** Opens a new table where practice partners lead a newcomer through a first scene. */
export function tryAlone(game: GameId): Promise<void> {
  const { newcomer, partners } = boardOf({ game }).alone;
  return sitAlone(game, "A first ride", { seats: [newcomer], partners, options: {} }, true);
}

/** Opens a new table for one person to play a whole campaign. */
export const playSolo = (game: GameId) =>
  sitAlone(game, "A lone ride", boardOf({ game }).solo, false);

/** Starts a table, takes the seats and adds the partners that `how` names, and goes to it. */
async function sitAlone(game: GameId, name: string, how: Board["solo"], guided: boolean) {
  const { id, invite, host_token } = await startTable(game, name, how.options);
  let token = host_token;
  for (const seat of how.seats) {
    const body = { invite, seat, name: settings().name || "Stranger" };
    ({ token } = await call<SeatTaken>(`/tables/${id}/seats`, { body }));
    keepSeat(id, seat, token);
    await keepFirstSeatAsOwn(id, seat);
  }
  for (const seat of how.partners) {
    const path = `/tables/${id}/seats/${seat}/partner`;
    await call(path, { token: host_token, method: "PUT", body: { guided } });
  }
  if (!guided) keepPlace(token, { overlay: { is: "beginning" }, tab: "table" });
  location.assign(pathOf({ id, token }));
}

/** Uploads an exported table, and goes to it as its host. */
export async function importTable(file: File): Promise<void> {
  const made = await call<TableImported>("/imports", {
    token: password(),
    body: file,
  });
  keep(made.id, {
    game: made.game as GameId,
    name: made.name,
    invite: made.invite,
    host: made.host_token,
  });
  location.assign(pathOf({ id: made.id, token: made.host_token }));
}
