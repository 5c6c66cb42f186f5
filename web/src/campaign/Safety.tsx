/** The safety tools: Undo, Pause, and what each shows to the table. */

import "./campaign.css";
import { useAttempt } from "../api/hooks";
import type { View } from "../api/types";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Acts, MoveButton } from "../table/Acts";
import { can, isAlone, nameOf, offersOf, useTable } from "../table/context";

export function Undo() {
  const { view, show } = useTable();
  if (!view.verbs.undo) return null;
  return (
    <button type="button" class="tool" onClick={() => show({ is: "move", verb: "undo" })}>
      <Icon name="undo" />
      Undo
    </button>
  );
}

/** The Pause button, which is at the top right of the table and of every panel over it. */
export function Pause() {
  const { view, line, show, dismiss } = useTable();
  const { attempt } = useAttempt();
  if (!view.verbs.pause) return null;
  // If it fails, the panel says why and offers another try.
  const pause = () => line.send("pause").then(dismiss, () => show({ is: "move", verb: "pause" }));
  return (
    <button type="button" class="tool pause" onClick={() => attempt(pause)}>
      <Icon name="pause" />
      {view.paused ? "Paused" : "Pause"}
    </button>
  );
}

/** Covers the table while it is paused or closed. The journal stays open. */
export function Halt() {
  const { view, line, show } = useTable();
  const { attempt, error } = useAttempt();
  const { lines, veils } = view.story;
  const limits = [...lines.map((it) => `Line: ${it}`), ...veils.map((it) => `Veil: ${it}`)];
  return (
    <section class="halt stack centred" aria-label="Play has stopped">
      <Icon name={view.closed ? "lock" : "pause"} />
      <h2 class="display">{view.closed ? "This table is closed" : "The table is paused"}</h2>
      <p>
        {view.closed
          ? "The story and the sheets can still be read and downloaded. The host can open it again."
          : "Nobody is told who asked, and nobody needs a reason. Talk it over, skip ahead or take a break."}
      </p>
      {!view.closed && limits.length > 0 && (
        <ul class="soft">
          {limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      )}
      <Alarm>{error}</Alarm>
      {can(view, "resume") && (
        <>
          <Main onClick={() => attempt(() => line.send("resume", {}, { about: view.version }))}>
            Resume play
          </Main>
          <div class="wrap centred">
            <Quiet onClick={() => show({ is: "limits" })}>Lines and veils</Quiet>
            <Acts on={["safety"]} />
            {!isAlone(view) && <MoveButton verb="whisper" label="Whisper" />}
          </div>
        </>
      )}
    </section>
  );
}

/** Shows the pending request to undo, if any, with buttons for those who may answer it. */
export function UndoRequest() {
  const request = useTable().view.undo_request;
  // The key keeps an error about one request from being shown under the next.
  return request && <Request key={JSON.stringify(request)} request={request} />;
}

function Request({ request }: { request: NonNullable<View["undo_request"]> }) {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const about = view.version;
  const mine = request.seat === view.seat;
  const answer = (verb: string) => () => attempt(() => line.send(verb, {}, { about }), verb);
  return (
    <section class="slip undo-request paper" aria-label="A request to undo">
      <p>
        <b>{mine ? "You asked" : `${nameOf(view, request.seat)} asks`} to undo:</b> {request.what}
      </p>
      {request.seen.length > 0 && (
        <small class="soft">Already seen: {request.seen.join(" ")}</small>
      )}
      <Alarm>{error}</Alarm>
      <div class="wrap centred">
        {can(view, "approve_undo") && <Main onClick={answer("approve_undo")}>Allow it</Main>}
        {can(view, "refuse_undo") && (
          <Quiet onClick={answer("refuse_undo")}>{offersOf(view, "refuse_undo")[0]?.label}</Quiet>
        )}
      </div>
    </section>
  );
}
