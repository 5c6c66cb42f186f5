import { useAttempt } from "../api/hooks";
import type { Offer } from "../api/types";
import { Line } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { isAlone, useForms, useTable } from "../table/context";
import { isLight } from "../table/draft";
import { useMove } from "../table/useMove";
import { useSend } from "./useSend";

/** The panel under More: the moves that are open, and are neither put forward nor on a thing. */
export function Drawer() {
  const { view, online, show, dismiss } = useTable();
  const { setUp } = useMove();
  const send = useSend();
  const { attempt } = useAttempt();
  const { step, lead, quiet, by_card } = view.next;
  const putForward = [step, lead, ...quiet, ...by_card];
  const verbs = Object.keys(view.verbs).filter((verb) => view.verbs[verb]?.prominence !== "own");
  const offers = useForms(...verbs).filter((offer) => offer !== undefined);
  const leftOut = isAlone(view) ? [...putForward, "whisper"] : putForward;
  const listed = offers.filter(({ verb, enabled }) => enabled && !leftOut.includes(verb));

  function open(offer: Offer) {
    const { verb } = offer;
    if (isLight(offer) && !offer.slots.length) attempt(() => send(verb, {}));
    else if (view.verbs[verb]?.written) setUp(verb);
    else return show({ is: "move", verb });
    dismiss();
  }

  return (
    <Panel title="More" onClose={dismiss}>
      {offers.length < verbs.length ? (
        // Nothing is listed until all have come, so that no row moves from under a finger.
        <p class="soft centred" role="status">
          {online ? "One moment…" : "Waiting for the server to answer…"}
        </p>
      ) : (
        <div class="shelf">
          {listed.map((offer) => (
            <Line key={offer.verb} onClick={() => open(offer)}>
              {offer.label}
            </Line>
          ))}
          {view.in_session && !view.options.real_cards && (
            <Line onClick={() => show({ is: "deck" })}>The deck and discards</Line>
          )}
        </div>
      )}
    </Panel>
  );
}
