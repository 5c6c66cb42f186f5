import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args } from "../api/types";
import { useDraft } from "../device/drafts";
import { Alarm, Main, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { Sum } from "../parts/Sum";
import { sceneOf } from "../scenes";
import { offerOf, useTable } from "../table/context";
import { draftOf, typedIn } from "./draft";
import { Slots } from "./Slots";
import { useSend } from "./useSend";

const RULINGS = ["cancel", "decree"];

/** Any move at all, put together from its offer. One that ends a character is sent only from here. */
export function MovePanel({ verb, args = {} }: { verb: string; args?: Args }) {
  const { view, dismiss, draftName } = useTable();
  const send = useSend();
  const offer = offerOf(view, verb);
  const [kept, keep] = useDraft<Args>(draftName(`move.${verb}`));
  // What was typed comes back, with what it was an edit of. The way in chooses the rest.
  const [chosen, setChosen] = useState<Args>({
    ...kept,
    ...args,
    ...typedIn(offer, kept),
    was: kept?.was ?? args.was,
  });
  // A ruling, or a death, that was meant for one step must not land on the next.
  const [about] = useState(offer?.confirm || RULINGS.includes(verb) ? view.pending : null);
  const { attempt, error, setError } = useAttempt();
  if (!offer) return null;
  const scene = sceneOf(view);
  const draft = draftOf(offer, chosen);
  const submit = () =>
    attempt(() => send(verb, { ...draft.args, was: chosen.was }, about).then(dismiss));

  return (
    <Panel
      title={offer.label}
      onClose={dismiss}
      onSubmit={() => (draft.obstacle ? setError(draft.obstacle) : submit())}
      foot={
        <>
          <Alarm>{error ?? offer.reason}</Alarm>
          <Main off={draft.obstacle !== null}>{scene.act(view, draft)}</Main>
          {offer.confirm && <Quiet onClick={dismiss}>Not yet</Quiet>}
        </>
      }
    >
      <Slots
        draft={draft}
        slots={draft.slots}
        onChange={(name, value) => {
          const now = { ...chosen, [name]: value };
          setChosen(now);
          keep(Object.keys(typedIn(offer, now)).length ? now : undefined);
          setError(null);
        }}
      />
      {draft.preview && (
        <div style={{ "--w": "52px" }}>
          <Sum sum={draft.preview.sum} />
        </div>
      )}
      <scene.Odds draft={draft} />
      {offer.warning && (
        <p class={offer.confirm ? "row alarm" : "row soft"}>
          <Icon name="warning" />
          {offer.warning}
        </p>
      )}
    </Panel>
  );
}
