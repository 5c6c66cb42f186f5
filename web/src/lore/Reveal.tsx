import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { LoreEntry } from "../api/types";
import { Group, Main, Option, Switch } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { listed } from "../parts/words";
import { Rich } from "../rich/Rich";
import { mentioned, useTable } from "../table/context";
import { FrontPreview } from "./FrontPreview";

interface Props {
  card: LoreEntry;
  /** Opens the card as a scene, which shows its front to everybody. */
  asAScene: boolean;
}

/** The panel that shows what others will get of an index card, and then reveals it to them. */
export function Reveal({ card, asAScene }: Props) {
  const { view, line, dismiss, showTab } = useTable();
  const [to, setTo] = useState<string[]>([]);
  const [secret, setSecret] = useState(false);
  const { attempt, error } = useAttempt();
  async function reveal() {
    const args = asAScene ? {} : { secret, to: to.length ? to : undefined };
    await line.send(asAScene ? "open_scene" : "reveal", { lore: card.id, ...args });
    dismiss();
    if (asAScene) showTab("scene");
  }
  const whom = to.length ? listed(to.map((seat) => mentioned(view, seat))) : "everybody";
  return (
    <Panel
      title={`${asAScene ? "Open" : "Reveal"} ${card.name}`}
      onClose={dismiss}
      onSubmit={() => attempt(reveal)}
      error={error}
      foot={
        <Main>
          <span class="clip">{asAScene ? "Open it for everybody" : `Show ${whom}`}</span>
        </Main>
      }
    >
      {!asAScene && (
        <Group label="To whom?" layout="choices">
          <Option chosen={!to.length} onClick={() => setTo([])}>
            Everybody
          </Option>
          {view.seats
            .filter(({ id }) => id !== view.seat)
            .map(({ id, name }) => (
              <Option
                key={id}
                chosen={to.includes(id)}
                onClick={() => setTo(to.includes(id) ? to.filter((it) => it !== id) : [...to, id])}
              >
                <span class="clip">{name}</span>
              </Option>
            ))}
        </Group>
      )}
      <FrontPreview card={card} withTheBack={secret} />
      {card.secret && !asAScene && (
        <Switch label="Show the back too" value={secret} onChange={setSecret} />
      )}
      {secret && (
        <article class="card-back stack">
          {card.aliases.length > 0 && <p>Also called {listed(card.aliases)}.</p>}
          <div class="words">
            <Rich text={card.secret ?? ""} of={{ links: {} }} unlinked />
          </div>
        </article>
      )}
      <small class="soft">
        {to.length > 0 && "The others learn only that something was shown. "}You can hide the card
        again, but what is read out now stays in the story.
      </small>
    </Panel>
  );
}
