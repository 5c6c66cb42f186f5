import { useAttempt } from "../api/hooks";
import type { LoreEntry } from "../api/types";
import { Alarm, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { classes, count } from "../parts/words";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { mentioned, useTable } from "../table/context";

/** The panel that lists a card's earlier fronts and backs, newest first, and restores one. */
export function Versions({ card }: { card: LoreEntry }) {
  const { view, line, dismiss } = useTable();
  const { attempt, error } = useAttempt();
  const goBack = (version: number) =>
    attempt(() => line.send("revert_lore", { lore: card.id, version }).then(dismiss), `${version}`);
  const who = (seat: string) => (seat === view.seat ? "you" : mentioned(view, seat) || "somebody");
  return (
    <Panel title="Earlier versions" onClose={dismiss}>
      <p class="soft centred">Going back loses nothing: the card as it is now joins this list.</p>
      <Alarm>{error}</Alarm>
      {card.earlier.map(({ side, changed_by, name, text, picture, alt, pins }, at) => (
        <section key={at} class="stack" aria-label={`Version ${at + 1}`}>
          <article class={classes("stack", side === "front" ? "card-face paper" : "card-back")}>
            <p class="cap">
              The {side}, before {who(changed_by)} changed it
            </p>
            {side === "front" && card.kind !== "fact" && name !== card.name && <b>{name}</b>}
            {picture && (
              <div class="plate-of">
                <Picture picture={picture} alt={alt || name} />
                {pins.length > 0 && <p class="soft centred">With {count(pins.length, "pin")}</p>}
              </div>
            )}
            <div class="words">
              <Rich text={text} of={card} />
            </div>
          </article>
          <div class="row centred">
            <Quiet onClick={() => goBack(at + 1)}>Restore this {side}</Quiet>
          </div>
        </section>
      ))}
    </Panel>
  );
}
