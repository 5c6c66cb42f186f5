import { useState } from "preact/hooks";
import { useAttempt } from "../../api/hooks";
import type { Args, Offer, GunAndSlingerView as View } from "../../api/types";
import { Slots } from "../../moves/Slots";
import { useSend } from "../../moves/useSend";
import { Main, Quiet } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Panel } from "../../parts/Panel";
import { Sum } from "../../parts/Sum";
import { mayEdit, useForms, useTable } from "../../table/context";
import { choicesOf, draftOf } from "../../table/draft";
import { Builder, type BuilderArgs } from "./Builder";
import { powerOf } from "./lines";
import { Uses } from "./Powers";

/** Shows a power to read or use, or the builder if there is none yet or it is being changed. */
export function PowerPanel({ args }: { args: Args }) {
  const { view } = useTable<View>();
  const building = args as unknown as BuilderArgs;
  const { who, name = "" } = building;
  const [editing, setEditing] = useState(false);
  const sheet = view.sheets[who];
  if (!sheet) return null;
  if (editing || !powerOf(sheet, name)) return <Builder {...building} sheet={sheet} />;
  return <PowerDetails who={who} name={name} onEdit={() => setEditing(true)} />;
}

function PowerDetails({ who, name, onEdit }: { who: string; name: string; onEdit: () => void }) {
  const { view, dismiss, showTab } = useTable<View>();
  const send = useSend();
  const [offer] = useForms(...(who === view.seat ? ["use_power"] : []));
  const [chosen, setChosen] = useState<Args>({});
  const { attempt, error, setError } = useAttempt();
  const power = view.sheets[who]?.powers[name];
  const now = view.scene.powers[who]?.find((it) => it.name === name);
  const why = offer && whyNot(offer, name);
  const draft = offer && !why ? draftOf(offer, { ...chosen, name }) : null;

  async function use() {
    await send("use_power", draft?.args);
    dismiss();
    if (view.pending) showTab("table");
  }

  function submit() {
    if (!draft) return;
    if (draft.obstacle) setError(`${draft.obstacle}.`);
    else attempt(use);
  }

  return (
    <Panel
      title={name}
      onClose={dismiss}
      onSubmit={submit}
      error={error ?? why}
      foot={
        <>
          {offer && (
            <Main off={!draft || draft.obstacle !== null}>
              <span class="clip">Use {name}</span>
            </Main>
          )}
          {mayEdit(view, who) && <Quiet onClick={onEdit}>Change it</Quiet>}
        </>
      }
    >
      <article class="sheet paper">
        {power?.text && <i>{power.text}</i>}
        <p class="row spaced">
          <b>{now?.does}</b>
          <Uses uses={power?.uses} used={now?.used ?? 0} />
        </p>
      </article>
      {draft?.preview && (
        <div class="power-sums">
          <Sum sum={draft.preview.sum} />
        </div>
      )}
      {draft?.offer.warning && Boolean(power?.effect?.add) && (
        <p class="row soft">
          <Icon name="warning" />
          {draft.offer.warning}
        </p>
      )}
      {draft && (
        <Slots
          draft={draft}
          slots={draft.slots.slice(1)}
          onChange={(slot, value) => {
            setChosen({ ...chosen, [slot]: value });
            setError(null);
          }}
        />
      )}
    </Panel>
  );
}

/** Returns why the named power cannot be used now, or null if it can. */
function whyNot({ slots, reason }: Offer, name: string): string | null {
  const choice = slots.flatMap((slot) => choicesOf(slot, {})).find(({ value }) => value === name);
  return choice ? choice.reason : reason;
}
