/**
 * Follows a tunnel to its new address. A browser keeps each address's storage apart, so the page
 * takes its keys, drafts and unanswered moves along, in a parcel after the `#`. The parcel is
 * sealed so that only our server can open it, and only if it was addressed to that server:
 * src/sixgun/sharing/sealing.py has the other half.
 */

import { type Keys, keep, keysFor, myTables } from "../device/keyring";
import { keepsNothing, recall, remember, type Shelf } from "../device/storage";
import { call, INTERNAL, Refusal } from "./http";
import { pathOf, readLink } from "./link";
import type { Reach } from "./types";

interface Seal {
  id: string;
  key: string;
}

interface Belongings {
  tables: Keys[];
  stored: Record<Shelf, Record<string, unknown>>;
  /** The token that the page was using. */
  token: string;
}

const PARCEL = /&parcel=([\w.+/=]+)$/;
const PREFIX = "sixgun.";

let seal: Promise<Seal | undefined> | undefined;
let leaving = false;

/** Called with each word of the table's address. If this page's own is out of date, it moves. */
export function followAddress({ origin, carrier, lasts }: Reach, id: string, token: string): void {
  if (lasts || !carrier || leaving) return;
  // It is asked for now, because the old address may be dead by the time that it is needed.
  seal ??= call<Seal>(`${INTERNAL}/moving/seal`, { method: "POST" }).catch(() => {
    seal = undefined;
    return undefined;
  });
  if (new URL(origin).origin === location.origin) return;
  leaving = true;
  // Whatever was typed or tapped from here on would be left behind.
  document.body.inert = true;
  // The server itself named this address, so the page's token may go there as in any link.
  addressWithParcel(origin, id, token, token).then((to) => location.replace(to));
}

/** Returns this page's address at `origin`. `spare` is an unsealed token, in case the parcel fails. */
export async function addressWithParcel(
  origin: string,
  id: string,
  token: string,
  spare?: string,
): Promise<string> {
  const address = origin + pathOf({ id, query: location.search, token: spare });
  const ours = await seal;
  // Browsers withhold encryption from a page that was opened over plain HTTP.
  if (!ours || !crypto.subtle) return address;
  const stored = {
    localStorage: everythingOn("localStorage"),
    sessionStorage: everythingOn("sessionStorage"),
  };
  const parcel = await sealed({ tables: myTables(), stored, token }, ours, origin);
  return `${address}${spare ? "" : "#"}&parcel=${parcel}`;
}

/** Takes up what a page at the last address sent here, if anything, and tidies the address bar. */
export async function unpackParcel(): Promise<void> {
  const [link, parcel] = [readLink(location.href), PARCEL.exec(location.hash)?.[1]];
  if (!link || !parcel) return;
  try {
    const { contents } = await call<{ contents: string }>(`${INTERNAL}/moving/parcel`, {
      body: { parcel },
    });
    const belongings: Belongings = JSON.parse(contents);
    takeUp(belongings);
    link.token = keepsNothing() ? belongings.token : undefined;
  } catch (failure) {
    // With no answer the door tries again. After a refusal, the link's spare token is used.
    if (failure instanceof Refusal && failure.passing) throw failure;
  }
  history.replaceState(null, "", pathOf(link));
}

/** Anybody can make a parcel and send it in a link, so it replaces nothing that is already here. */
function takeUp({ tables, stored }: Belongings): void {
  const settled = myTables().some(({ host, seats }) => host || Object.keys(seats).length > 0);
  for (const brought of tables) {
    const held = keysFor(brought.id);
    const seats = { ...brought.seats, ...held.seats };
    keep(brought.id, { ...brought, ...held, seats, visited: held.visited || brought.visited });
  }
  fillIn("sessionStorage", stored.sessionStorage);
  // Drafts and moves are sent in a player's name, so they are not slipped in beside a seat.
  if (!settled) fillIn("localStorage", stored.localStorage);
}

function fillIn(shelf: Shelf, items: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(items)) {
    if (recall(name, undefined, shelf) === undefined) remember(name, value, shelf);
  }
}

function everythingOn(shelf: Shelf): Record<string, unknown> {
  try {
    const ours = Object.keys(globalThis[shelf]).filter((key) => key.startsWith(PREFIX));
    const names = ours.map((key) => key.slice(PREFIX.length));
    return Object.fromEntries(names.map((name) => [name, recall(name, undefined, shelf)]));
  } catch {
    return {}; // This browser refuses to store anything.
  }
}

async function sealed(belongings: Belongings, { id, key }: Seal, origin: string): Promise<string> {
  const utf8 = (text: string) => new TextEncoder().encode(text);
  const bytes = Uint8Array.from(atob(key), (character) => character.charCodeAt(0));
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const ciphertext = await crypto.subtle.encrypt(
    { name: "AES-GCM", iv, additionalData: utf8(origin) },
    await crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt"]),
    utf8(JSON.stringify(belongings)),
  );
  const characters = [...iv, ...new Uint8Array(ciphertext)].map((it) => String.fromCharCode(it));
  return `${id}.${btoa(characters.join(""))}`;
}
