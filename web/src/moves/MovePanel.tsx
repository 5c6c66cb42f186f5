import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { Args, Offer, View } from "../api/types";
import { Main, Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Panel } from "../parts/Panel";
import { Sum } from "../parts/Sum";
import { useForms, useTable } from "../table/context";
import { draftOf, typedIn } from "../table/draft";
import { useEdit } from "../table/edits";
import { actOf } from "./act";
import { Slots } from "./Slots";
import { useSend } from "./useSend";

interface Props {
  verb: string;
  args?: Args;
  /** Anything to offer above the form. */
  children?: ComponentChildren;
}

/** A panel with the form for any move. A move that needs confirming is sent only from here. */
export function MovePanel(props: Props) {
  const { view, online, dismiss } = useTable();
  const [offer] = useForms(props.verb);
  const now = view.verbs[props.verb];
  const [opened] = useState(view);
  if (!now) return null;
  if (offer) return <MoveForm {...props} offer={offer} opened={opened} />;
  return (
    <Panel title={now.label} onClose={dismiss}>
      <p class="soft centred" role="status">
        {online ? "One moment…" : "Waiting for the server to answer…"}
      </p>
    </Panel>
  );
}

function MoveForm(props: Props & { offer: Offer; opened: View }) {
  const { verb, args = {}, offer, opened, children } = props;
  const { view, board, line, dismiss, draftName } = useTable();
  const send = useSend();
  const [kept, keep] = useEdit<Args>(draftName(`move.${verb}`), args.was);
  // Typed text is restored, with what it was an edit of. `args` override the other choices.
  const [chosen, setChosen] = useState<Args>({
    ...view.next.prefill[verb],
    ...kept,
    ...args,
    ...typedIn(offer, kept),
  });
  const was = kept?.was ?? args.was;
  const { attempt, error, setError } = useAttempt();
  const draft = draftOf(offer, chosen);
  // A ruling, or a death, that was meant for one moment must not land on the next.
  const isOfItsMoment = ["ruling", "grave"].includes(offer.gravity);
  const seen = useRef(opened.version);

  async function submit() {
    const about = isOfItsMoment ? seen.current : view.version;
    try {
      await send(verb, { ...draft.args, was }, about);
      dismiss();
    } finally {
      // The refusal has said what happened first, so a second try is about the newer version.
      if (line.now.view?.pending === opened.pending) seen.current = line.now.view.version;
    }
  }

  function close() {
    // The text was for a moment that has passed, so it must not come back in the next form.
    if (isOfItsMoment && error && seen.current !== opened.version) keep(undefined);
    dismiss();
  }

  return (
    <Panel
      title={offer.label}
      onClose={close}
      onSubmit={() => (draft.obstacle ? setError(draft.obstacle) : attempt(submit))}
      error={error ?? offer.reason}
      foot={
        <>
          <Main off={draft.obstacle !== null}>{actOf(view, draft)}</Main>
          {offer.confirm && <Quiet onClick={dismiss}>Not yet</Quiet>}
        </>
      }
    >
      {children}
      <Slots
        draft={draft}
        slots={draft.slots}
        onChange={(name, value) => {
          const now = { ...chosen, [name]: value };
          setChosen(now);
          keep(Object.keys(typedIn(offer, now)).length ? { ...now, was } : undefined);
          setError(null);
        }}
      />
      {draft.preview && (
        <div style={{ "--w": "52px" }}>
          <Sum sum={draft.preview.sum} />
        </div>
      )}
      {board.Odds && <board.Odds draft={draft} />}
      {offer.warning && (
        <p class={offer.confirm ? "row alarm" : "row soft"}>
          <Icon name="warning" />
          {offer.warning}
        </p>
      )}
    </Panel>
  );
}
