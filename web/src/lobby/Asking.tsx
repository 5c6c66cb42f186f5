import { useEffect, useState } from "preact/hooks";
import { call, isRefusal } from "../api/http";
import type { ClaimMade, ClaimNow, Claims } from "../api/types";
import { Main, Quiet } from "../parts/controls";
import { Notice } from "./Notice";
import { PasteLink } from "./PasteLink";

export type Asked = ClaimMade & { seat: string };

interface Props {
  id: string;
  asked: Asked;
  onLetIn: () => void;
  onLeave: () => void;
}

const LOOK_AGAIN_MS = 1_000;
const ENDINGS: Partial<Record<ClaimNow["state"], string>> = {
  refused: "You were not let in",
  lapsed: "Nobody answered",
};

/** The wait at the door, after “That's me”. */
export function Asking({ id, asked, onLetIn, onLeave }: Props) {
  const [state, setState] = useState<ClaimNow["state"]>("waiting");
  useEffect(() => {
    if (state === "approved") onLetIn();
    if (state !== "waiting") return;
    const timer = setInterval(
      () =>
        call<Claims>(`/tables/${id}/claims`, { token: asked.token }).then(
          // An approved token outlasts the record of its claim.
          ({ claims }) => setState(claims.find((it) => it.id === asked.id)?.state ?? "approved"),
          (failure) => isRefusal(failure, 401, 404) && setState("lapsed"),
        ),
      LOOK_AGAIN_MS,
    );
    return () => clearInterval(timer);
  }, [state]);

  const ending = ENDINGS[state];
  if (ending) {
    return (
      <Notice title={ending}>
        <p role="alert">The seat is as it was. Have a word with the host, and then ask again.</p>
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
        The host sees it too, with the table open, and so does any device that is still in your
        seat. This page opens as soon as either lets you in.
      </p>
      <PasteLink label="Or paste your old seat link" />
      <Quiet onClick={onLeave}>Never mind</Quiet>
    </Notice>
  );
}
