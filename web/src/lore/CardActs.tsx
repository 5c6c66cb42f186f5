import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args, LoreEntry } from "../api/types";
import { Alarm, Main, Quiet } from "../parts/controls";
import { useTerms } from "../parts/terms";
import { classes, listed } from "../parts/words";
import { isSomewhere } from "../scene/useScene";
import { MoveButton } from "../table/Acts";
import { can, isEditable, runsTheGame, useTable } from "../table/context";

/** Past this many characters, what is under a card would be out of sight. */
const LONGEST_IN_SIGHT = 1500;

/** Shows all that this seat can do to an index card. The likeliest act is on the brass button. */
export function CardActs({ card }: { card: LoreEntry }) {
  const { view, board, line, show, showTab, stopReading } = useTable();
  const t = useTerms();
  const [isTurning, setTurning] = useState(false);
  const { attempt, error } = useAttempt();
  const { id, kind, text, secret, picture, hidden, yours } = card;
  const editable = isEditable(card, view);
  const send = (verb: string, args: Args = { lore: id }, then?: () => void) =>
    attempt(() => line.send(verb, args).then(then), JSON.stringify([verb, args]));
  const toggle = (field: "pinned" | "closed") => () =>
    send("edit_lore", { lore: id, changes: { [field]: !card[field] } });

  const opens =
    isSomewhere(card) && editable && can(view, "open_scene") && view.staging.scene !== id;
  // A front of several paragraphs may hide a secret, so it is shown as the others would get it.
  const needsChecking = hidden && text.includes("\n");
  const open = () =>
    needsChecking
      ? show({ is: "open", id })
      : send("open_scene", { lore: id }, () => showTab("scene"));
  const reveal = () => show({ is: "reveal", id });
  const isUp = view.staging.put_up === id;
  const mayGoUp = !isUp && !hidden && (picture || kind === "handout") && can(view, "put_up");
  const inPlay = board.inPlay?.(view) ?? [];
  async function leaveBehind() {
    for (const { way } of inPlay) await line.send(way.verb, way.args);
  }
  const way = inPlay.find(({ lore }) => lore === id)?.way ?? board.fromCard?.(card, view);
  const isLong = text.length + (secret?.length ?? 0) > LONGEST_IN_SIGHT;
  const { hunter } = board;
  return (
    <>
      <Alarm>{error}</Alarm>
      {card.to_turn &&
        can(view, "turn_lore") &&
        (isTurning ? (
          <>
            <p class="soft centred">Everybody will read its back. That cannot be undone.</p>
            <Main onClick={() => send("turn_lore")}>Show the back to everybody</Main>
          </>
        ) : (
          <Quiet onClick={() => setTurning(true)}>It has a secret. Turn it over</Quiet>
        ))}
      <div class="in-reach stack">
        {opens && inPlay.length > 0 && !view.pending && (
          <p class="row spaced">
            <small>{listed(inPlay.map(({ name }) => name))} will come along.</small>
            <Quiet onClick={() => attempt(leaveBehind)}>Leave them behind</Quiet>
          </p>
        )}
        {opens && hidden && !needsChecking && (
          <small class="soft centred">Everybody will see its name and its front.</small>
        )}
        {opens ? (
          <Main onClick={open}>Open this scene</Main>
        ) : (
          yours && hidden && !card.pinned && <Main onClick={reveal}>Reveal</Main>
        )}
      </div>
      <div class={classes("wrap centred", isLong && "above-the-card")}>
        {mayGoUp && <Quiet onClick={() => send("put_up")}>Put it up</Quiet>}
        {isUp && can(view, "take_down") && (
          <Quiet onClick={() => send("take_down", {})}>Take it down</Quiet>
        )}
        {way && <MoveButton {...way} />}
        {yours && (opens || !hidden || card.pinned) && <Quiet onClick={reveal}>Reveal</Quiet>}
        {editable && <Quiet onClick={() => show({ is: "write", id })}>Edit</Quiet>}
        {editable && (
          <Quiet onClick={toggle("pinned")}>{card.pinned ? "Unpin" : "Pin to the table"}</Quiet>
        )}
        {editable && (kind === "thread" || kind === "clock") && (
          <Quiet onClick={toggle("closed")}>
            {card.closed ? "Open it again" : `Close the ${kind}`}
          </Quiet>
        )}
        {yours && card.shown_to?.length !== 0 && (
          <Quiet onClick={() => send("hide_lore")}>Hide it again</Quiet>
        )}
        {id === hunter?.card && editable && (
          <Quiet onClick={() => show({ is: "write", start: hunter.clock(t) })}>
            Give it a clock
          </Quiet>
        )}
        {editable && card.earlier.length > 0 && (
          <Quiet onClick={() => show({ is: "versions", id })}>Earlier versions</Quiet>
        )}
        {(yours || runsTheGame(view)) && (
          <Quiet onClick={() => send("remove_lore", { lore: id }, stopReading)}>Remove</Quiet>
        )}
      </div>
    </>
  );
}
