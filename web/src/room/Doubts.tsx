import type { Doubt } from "../api/outbox";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { useTable } from "../table/context";

const WORDS: Record<Doubt["state"], string> = {
  trying: "is not confirmed yet. This page keeps trying, and it will be done only once.",
  stale: "was never confirmed. If it was done, trying again will not do it twice.",
  refused: "was not done.",
};

/** Shows a notice for each move that is unanswered, or was refused after its form closed. */
export function Doubts() {
  const { view, doubts } = useTable();
  return doubts.map(({ key, verb, state, reason, tryAgain, letGo }) => (
    <Slip
      key={key}
      head={`“${view.verbs[verb]?.label ?? "Your move"}”`}
      says={`${WORDS[state]} ${reason ?? ""}`}
    >
      {state !== "refused" && <Quiet onClick={tryAgain}>Try again</Quiet>}
      {state !== "trying" && <Quiet onClick={letGo}>Let it go</Quiet>}
    </Slip>
  ));
}
