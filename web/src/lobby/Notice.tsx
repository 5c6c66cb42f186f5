import "./lobby.css";
import type { ComponentChildren } from "preact";
import { isRefusal, reasonFor } from "../api/http";
import { keysFor, spectatorTokens } from "../device/keyring";
import { useTitle } from "../device/screen";
import { Icon } from "../parts/Icon";
import { Wordmark } from "../parts/Wordmark";

/** A page with one poster on it. */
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

export function Waiting({ online }: { online: boolean }) {
  return (
    <main class="porch">
      <h1 class="scene-words">{online ? "Shuffling…" : "Waiting for the server to answer…"}</h1>
    </main>
  );
}

/** Says why a key did not open the table. With no `why`, there was no key to try. */
export function ShutOut({ id, why }: { id: string; why?: unknown }) {
  const keys = keysFor(id);
  const keyless = !why || isRefusal(why, 401);
  const spare = keyless && [...Object.values(keys.seats), ...spectatorTokens(keys)].length > 0;
  return (
    <Notice title="The door is shut">
      <Icon name="lock" class="emblem" />
      <p>
        {!why
          ? "This browser holds no key to this table."
          : keyless
            ? "This link may have been cut short, or the host may have replaced it."
            : reasonFor(why)}
      </p>
      {keyless && (
        <p class="soft">
          Ask whoever started the table for a new link. Your character and cards are kept on the
          server, and the host can give your seat back.
        </p>
      )}
      {spare && (
        <a class="main" href={`/t/${id}`}>
          Use my other key
        </a>
      )}
      <a class={spare ? "quiet" : "main"} href="/">
        Back to your tables
      </a>
    </Notice>
  );
}
