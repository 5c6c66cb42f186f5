/** The parts of the story that pop up over the table: reveals, oracle answers and sparks. */

import "./OnTheTable.css";
import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Entry } from "../api/types";
import { Quiet } from "../parts/controls";
import { Slip } from "../parts/Slip";
import { capitalised } from "../parts/words";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { can, useTable } from "../table/context";

const SHOWN_ON_TV_MS = 20_000;
const presentsCard = ({ kind, data }: Entry) =>
  data.lore && (kind === "revealed" || kind === "session");

/** Shows the card that has just been revealed, or a new session's “Previously”, until dismissed. */
export function Revealed({ tab }: { tab: string }) {
  const { view, fresh, lore, line, show } = useTable();
  const [entry, setEntry] = useState<Entry>();
  const card = lore.cards[String(entry?.data.lore)];
  const putAway = () => setEntry(undefined);
  useEffect(() => {
    const moment = fresh.findLast(presentsCard);
    if (moment) {
      setEntry(moment);
      if (!(String(moment.data.lore) in lore.cards)) line.lore.wantAll();
    } else if (fresh.some((it) => it.seat && it.seat === view.seat)) {
      // Whoever has made a move since has read it.
      putAway();
    }
  }, [fresh]);
  useEffect(() => setEntry((now) => (view.pending ? undefined : now)), [view.pending]);
  useEffect(putAway, [tab]);
  useEffect(() => {
    // Nobody is there to put it away on a television.
    const timer = view.seat ? undefined : setTimeout(putAway, SHOWN_ON_TV_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  if (!entry || !card || view.undo_request) return null;
  const recap = entry.kind === "session";
  const look = () => {
    putAway();
    show({ is: recap && view.seat ? "write" : "card", id: card.id });
  };
  return (
    <section key={entry.seq} class="revealed paper stack" aria-label="Revealed">
      {!recap && <p class="cap">{entry.data.to ? "Revealed in secret" : "Revealed"}</p>}
      {card.picture && <Picture picture={card.picture} alt={card.alt} />}
      <h2 class="display">{recap ? "Previously" : card.name}</h2>
      {card.size && <p>{`${card.filled} of ${card.size}`}</p>}
      <div class="words">
        <Rich text={card.text} of={card} />
      </div>
      {entry.data.back === true && card.secret && (
        <div class="words">
          <b>On the back:</b> <Rich text={card.secret ?? ""} of={card} />
        </div>
      )}
      <div class="row centred">
        <Quiet onClick={look}>{recap && view.seat ? "Edit it" : "Look closer"}</Quiet>
        <Quiet onClick={putAway}>Put it away</Quiet>
      </div>
    </section>
  );
}

/** Shows the oracle's answer to a player who asked from the Lore tab, which hides the journal. */
export function OracleSlip({ tab }: { tab: string }) {
  const { view, fresh } = useTable();
  const [entry, setEntry] = useState<Entry>();
  useEffect(() => {
    const answer = fresh.find((it) => it.kind === "oracle" && it.seat === view.seat);
    if (answer && tab === "lore") setEntry(answer);
  }, [fresh]);
  if (!entry || tab !== "lore") return null;
  return (
    <Slip head={entry.text}>
      <Quiet onClick={() => setEntry(undefined)}>Got it</Quiet>
    </Slip>
  );
}

/** Shows the current spark, with buttons to dismiss, replace or keep it. */
export function SparkSlip() {
  const { view, line } = useTable();
  const { attempt, error } = useAttempt();
  const { spark } = view.staging;
  if (!spark || !view.options.sparks || view.paused) return null;
  const button = (verb: string, label: string, args = {}) =>
    can(view, verb) && (
      <Quiet onClick={() => attempt(() => line.send(verb, args, { about: view.version }), verb)}>
        {label}
      </Quiet>
    );
  return (
    <Slip head={`${capitalised(spark.about)}.`} says={error ?? spark.text}>
      <div class="row">
        {button("wave_away", "Wave it away")}
        {button("spark", "Another", { about: spark.about })}
        {button("keep_spark", "Keep it")}
      </div>
    </Slip>
  );
}
