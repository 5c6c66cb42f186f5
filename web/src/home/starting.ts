import { call } from "../api/http";
import { pathOf } from "../api/link";
import type { Args, GameId, SeatTaken, TableImported, TableStarted } from "../api/types";
import { boardOf } from "../boards";
import { keep, keepSeat } from "../device/keyring";
import { settings } from "../device/settings";
import { recall, remember } from "../device/storage";

/** A server may ask a password of those who start tables. It is kept until the tab closes. */
export const givePassword = (password: string) =>
  remember("password", encodeURIComponent(password), "sessionStorage");

const password = () => recall("password", "", "sessionStorage");

export async function startTable(game: GameId, name: string, options: Args) {
  const made = await call<TableStarted>("/tables", {
    token: password(),
    body: { game, name, options },
  });
  keep(made.id, { game, name, invite: made.invite, host: made.host_token });
  return made;
}

/** Seats a newcomer with practice partners, who lead them through a first scene. */
export async function tryAlone(game: GameId): Promise<void> {
  const { newcomer, partners } = boardOf({ game }).alone;
  const { id, invite, host_token } = await startTable(game, "A first ride", {});
  const body = { invite, seat: newcomer, name: settings().name || "Stranger" };
  const { token } = await call<SeatTaken>(`/tables/${id}/seats`, { body });
  keepSeat(id, newcomer, token);
  for (const seat of partners) {
    await call(`/tables/${id}/seats/${seat}/partner`, {
      token: host_token,
      method: "PUT",
      body: { guided: true },
    });
  }
  location.assign(pathOf({ id, token }));
}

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
