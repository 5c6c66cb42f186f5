import { useEffect, useState } from "preact/hooks";
import { call, INTERNAL, isRefusal } from "../api/http";
import type { ClaimMade, ClaimNow, Claims } from "../api/types";
import { recall, remember } from "../device/storage";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Notice } from "./Notice";
import { PasteLink } from "./PasteLink";

/** `free` is for a seat that nobody has, which only the host can let somebody into. */
export type Asked = ClaimMade & { seat: string; free?: boolean };

/** It is kept, since a phone may reload the page while its owner is in a chat, giving the code. */
export const askedAt = (id: string) => recall<Asked | undefined>(`claim.${id}`, undefined);

export function keepAsking(id: string, asked?: Asked): void {
  const { token } = askedAt(id) ?? {};
  remember(`claim.${id}`, asked);
  // One that was allowed is not touched. One that cannot be withdrawn will lapse.
  if (token) call(`${INTERNAL}/tables/${id}/claims`, { token, method: "DELETE" }).catch(() => {});
}

type State = ClaimNow["state"] | "dropped" | "unreached";

interface Props {
  id: string;
  asked: Asked;
  onLetIn: () => void;
  onLeave: () => void;
}

const LOOK_AGAIN_MS = 1_000;
const ENDINGS: Partial<Record<State, string>> = {
  refused: "You were not let in",
  lapsed: "Nobody answered",
  dropped: "The host has changed the links",
};

/** The wait at the door, for somebody who has asked to be let in. */
export function Asking({ id, asked, onLetIn, onLeave }: Props) {
  const [state, setState] = useState<State>("waiting");
  useEffect(() => {
    if (state === "approved") onLetIn();
    if (state !== "waiting" && state !== "unreached") return;
    const timer = setInterval(
      () =>
        call<Claims>(`/tables/${id}/claims`, { token: asked.token }).then(
          // An approved token outlasts the record of its claim.
          ({ claims }) => setState(claims.find((it) => it.id === asked.id)?.state ?? "approved"),
          (failure) => setState(isRefusal(failure, 401, 404) ? "dropped" : "unreached"),
        ),
      LOOK_AGAIN_MS,
    );
    return () => clearInterval(timer);
  }, [state]);

  const ending = ENDINGS[state];
  if (ending) {
    return (
      <Notice title={ending}>
        <p role="alert">Have a word with the host, and then ask again with the latest invite.</p>
        <Main onClick={onLeave}>Back to the seats</Main>
      </Notice>
    );
  }
  return (
    <Notice title="Tell the host this code">
      <output class="code big" aria-label="Your code">
        {asked.code}
      </output>
      <p>
        {asked.free
          ? "The host sees it too, with the table open. This page opens as soon as they let you in."
          : "The host sees it too, with the table open, and so does any device that is still in your seat. This page opens as soon as either lets you in."}
      </p>
      <Alarm>
        {state === "unreached" &&
          "The table is not answering. If its address has changed, ask the host for the new invite."}
      </Alarm>
      {!asked.free && <PasteLink label="Or paste your old seat link" />}
      <Quiet onClick={onLeave}>Never mind</Quiet>
    </Notice>
  );
}
