/** The parts of the story that lie on the felt: the backdrop and the pinned index cards. */

import "./Staged.css";
import { classes } from "../parts/words";
import { Emblem } from "../rich/Emblem";
import { Picture } from "../rich/Picture";
import { useTable } from "../table/context";

export function Backdrop() {
  const { backdrop } = useTable().view.staging;
  return backdrop && <Picture key={backdrop.picture} {...backdrop} class="backdrop" />;
}

/** Lists the pinned index cards, each as a button that opens it. */
export function Pinned() {
  const { lore, show } = useTable();
  const pinned = Object.values(lore.cards).filter((card) => card.pinned);
  if (!pinned.length) return null;
  return (
    <ul class="pinned" aria-label="Pinned cards">
      {pinned.map((card) => (
        <li key={card.id}>
          <button
            type="button"
            class={classes("paper", card.hidden && "veiled")}
            onClick={() => show({ is: "card", id: card.id })}
          >
            <Emblem card={card} />
            <span class="two-lines">{card.name}</span>
            {card.hidden && <span class="unseen">, hidden</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
