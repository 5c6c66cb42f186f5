import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import type { LoreEntry } from "../api/types";
import { Alarm, Group, Main, Option, Switch } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { listed } from "../parts/words";
import { mentioned, useTable } from "../table/context";

/** The panel that reveals an index card, and perhaps its back, to everybody or to chosen seats. */
export function Reveal({ card, onClose }: { card: LoreEntry; onClose: () => void }) {
  const { view, line, dismiss } = useTable();
  const [to, setTo] = useState<string[]>([]);
  const [secret, setSecret] = useState(false);
  const { attempt, error } = useAttempt();
  const args = { lore: card.id, secret, to: to.length ? to : undefined };
  return (
    <Panel
      title={`Reveal ${card.name}`}
      onClose={onClose}
      onSubmit={() => attempt(() => line.send("reveal", args).then(dismiss))}
      foot={
        <>
          <Alarm>{error}</Alarm>
          <Main>
            <span class="clip">
              Show {to.length ? listed(to.map((seat) => mentioned(view, seat))) : "everybody"}
            </span>
          </Main>
        </>
      }
    >
      <Group label="To whom?">
        <div class="choices">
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
        </div>
      </Group>
      {card.secret && <Switch label="Show the back too" value={secret} onChange={setSecret} />}
      <small class="soft">
        {to.length > 0 && "The others learn only that something was shown. "}You can hide the card
        again, but what is read out now stays in the story.
      </small>
    </Panel>
  );
}
