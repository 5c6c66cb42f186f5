import "./Doubts.css";
import type { Doubt } from "../api/outbox";
import { Quiet } from "../parts/controls";
import { useTable } from "../table/context";

const WORDS: Record<Doubt["state"], string> = {
  trying: "is not confirmed yet. This page keeps trying, and it will be done only once.",
  stale: "was never confirmed. If it was done, trying again will not do it twice.",
  refused: "was not done.",
};

/** Moves that the server has not answered. */
export function Doubts() {
  const { view, doubts } = useTable();
  return (
    <>
      {doubts.map(({ key, verb, state, reason, tryAgain, letGo }) => (
        <div key={key} class="slip paper">
          <p role="alert">
            <b>“{view.verbs[verb]?.label ?? "Your move"}”</b> {WORDS[state]} {reason}
          </p>
          {state !== "refused" && <Quiet onClick={tryAgain}>Try again</Quiet>}
          {state !== "trying" && <Quiet onClick={letGo}>Let it go</Quiet>}
        </div>
      ))}
    </>
  );
}

export function Restored({ onRead }: { onRead: () => void }) {
  return (
    <div class="slip paper">
      <p role="alert">
        <b>The table was restored from a backup.</b> This is how it stands now.
      </p>
      <Quiet onClick={onRead}>Got it</Quiet>
    </div>
  );
}
