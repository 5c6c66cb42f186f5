/** The full-page messages shown while a table is loading, or when it cannot be opened. */

import "./lobby.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefusal, reasonFor } from "../api/http";
import { keysFor, spectatorTokens } from "../device/keyring";
import { useTitle } from "../device/screen";
import { Icon } from "../parts/Icon";
import { Wordmark } from "../parts/Wordmark";
import { PasteLink } from "./PasteLink";
import { pendingSignOut } from "./signingOut";

/** A page that holds only a titled message. */
export function Notice({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(`${title} · Sixgun`);
  return (
    <main class="porch">
      <Wordmark />
      <div class="notice paper stack centred">
        <h1 class="display">{title}</h1>
        {children}
      </div>
    </main>
  );
}

export const NO_SOCKETS =
  "The server answers, but something on the way is not passing WebSockets. Try another network, or ask whoever runs the server to let them through its proxy.";

/** The page shown until the first view arrives. `blocked` means that WebSockets are failing. */
export function Waiting({ online, blocked }: { online: boolean; blocked?: boolean }) {
  if (blocked) {
    return (
      <Notice title="Live play cannot get through">
        <p>{NO_SOCKETS}</p>
        <p class="soft">This page keeps trying.</p>
      </Notice>
    );
  }
  return (
    <main class="porch">
      <h1 class="scene-words">{online ? "Shuffling…" : "Waiting for the server to answer…"}</h1>
    </main>
  );
}

/** The page that says why a token did not open the table. With no `why`, there was no token. */
export function ShutOut({ id, why }: { id: string; why?: unknown }) {
  const [, redraw] = useState({});
  useEffect(() => {
    // Another tab may be about to store the token that has replaced this one.
    const look = () => redraw({});
    addEventListener("storage", look);
    return () => removeEventListener("storage", look);
  }, []);
  const keys = keysFor(id);
  const keyless = !why || isRefusal(why, 401);
  if (keyless && pendingSignOut(id)) {
    return (
      <Notice title="Signing the others out">
        <p>This device is waiting for its new key.</p>
        <a class="main" href={`/t/${id}`}>
          Try again
        </a>
      </Notice>
    );
  }
  const spare = keyless && [...Object.values(keys.seats), ...spectatorTokens(keys)].length > 0;
  return (
    <Notice title="The door is shut">
      <Icon name="lock" class="emblem" />
      <p>
        {!why
          ? "This browser holds no key to this table."
          : keyless
            ? "This link has been replaced, this device has been signed out, or the host has freed the seat."
            : reasonFor(why)}
      </p>
      {keyless && (
        <p class="soft">
          Your character and cards are kept. Open the invite, and take the seat if it is free, or
          choose “That's me” to ask for it back. If you run the server, press Enter in its terminal.
        </p>
      )}
      <PasteLink label="Paste an invite or an old link" />
      {spare && (
        <a class="main" href={`/t/${id}`}>
          {Object.keys(keys.seats).length ? "Use my other key" : "Go to the seats"}
        </a>
      )}
      <a class={spare ? "quiet" : "main"} href="/">
        Back to your tables
      </a>
    </Notice>
  );
}
