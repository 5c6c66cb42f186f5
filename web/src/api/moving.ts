/**
 * Follows a tunnel to its new address. A browser keeps each address's storage apart, so the page
 * takes its keys, drafts and unanswered moves along, in a parcel after the `#`. The parcel is
 * sealed so that only our server can open it, and only if it was addressed to that server:
 * src/sixgun/sharing/sealing.py has the other half.
 */

import { type Keys, keep, keysFor, myTables } from "../device/keyring";
import { keepsNothing, recall, remember, type StorageArea } from "../device/storage";
import { call, INTERNAL, isPassing } from "./http";
import { pathOf, readLink } from "./link";
import type { Reach } from "./types";

/** An AES key from the server, in base64, and the id by which the server knows it. */
interface Seal {
  id: string;
  key: string;
}

/** The contents of a parcel. */
interface Belongings {
  tables: Keys[];
  stored: Record<StorageArea, Record<string, unknown>>;
  /** The token that the page was using. */
  token: string;
}

const PARCEL = /&parcel=([\w.+/=]+)$/;
const PREFIX = "sixgun.";

let seal: Promise<Seal | undefined> | undefined;
let leaving = false;

/** Moves the page to the table's current address, if a tunnel has given it a new one. */
export function followAddress({ origin, carrier, lasts }: Reach, id: string, token: string): void {
  if (lasts || !carrier || leaving) return;
  // Fetch the seal now, because the old address may be dead by the time that it is needed.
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

/** Returns this page's URL at `origin`, with a parcel. `spare` is a plain token, as a fallback. */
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
    localStorage: everythingIn("localStorage"),
    sessionStorage: everythingIn("sessionStorage"),
  };
  const parcel = await sealed({ tables: myTables(), stored, token }, ours, origin);
  return `${address}${spare ? "" : "#"}&parcel=${parcel}`;
}

/** Imports the parcel in this page's URL, if there is one, and removes it from the address bar. */
export async function unpackParcel(): Promise<void> {
  const [link, parcel] = [readLink(location.href), PARCEL.exec(location.hash)?.[1]];
  if (!link || !parcel) return;
  try {
    const { contents } = await call<{ contents: string }>(`${INTERNAL}/moving/parcel`, {
      body: { parcel },
    });
    const belongings: Belongings = JSON.parse(contents);
    importBelongings(belongings);
    link.token = keepsNothing() ? belongings.token : undefined;
  } catch (failure) {
    // `Door` retries a temporary failure. After a refusal, the link's spare token is used.
    if (isPassing(failure)) throw failure;
  }
  history.replaceState(null, "", pathOf(link));
}

/** Stores a parcel's contents. It overwrites nothing, since anybody can send a parcel. */
function importBelongings({ tables, stored }: Belongings): void {
  const settled = myTables().some(({ host, seats }) => host || Object.keys(seats).length > 0);
  for (const brought of tables) {
    const held = keysFor(brought.id);
    const seats = { ...brought.seats, ...held.seats };
    keep(brought.id, { ...brought, ...held, seats, visited: held.visited || brought.visited });
  }
  fillIn("sessionStorage", stored.sessionStorage);
  // Drafts and moves are sent in a player's name, so a browser with a seat imports none.
  if (!settled) fillIn("localStorage", stored.localStorage);
}

/** Stores each item that is not stored already. */
function fillIn(area: StorageArea, items: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(items)) {
    if (recall(name, undefined, area) === undefined) remember(name, value, area);
  }
}

function everythingIn(area: StorageArea): Record<string, unknown> {
  try {
    const ours = Object.keys(globalThis[area]).filter((key) => key.startsWith(PREFIX));
    const names = ours.map((key) => key.slice(PREFIX.length));
    return Object.fromEntries(names.map((name) => [name, recall(name, undefined, area)]));
  } catch {
    return {}; // This browser refuses to store anything.
  }
}

/** Encrypts a parcel so that it opens only at `origin`, and returns it as text for a URL. */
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
