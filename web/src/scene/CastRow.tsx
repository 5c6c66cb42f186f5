import { EVERY_TAP, useAttempt } from "../api/hooks";
import type { Entry, LoreEntry } from "../api/types";
import { Alarm } from "../parts/controls";
import { Emblem, KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import type { Way } from "../table/board";
import { type AtTable, can, isGameMaster, runsTheGame, useTable } from "../table/context";

interface Act {
  label: string;
  does: () => unknown;
}

/** Shows a card of the scene: how it stands and, to whoever runs the game, its likeliest act. */
export function CastRow({ card, soFar }: { card: LoreEntry; soFar: Entry[] }) {
  const table = useTable();
  const { view, board, read } = table;
  const { attempt, error } = useAttempt();
  const inPlay = board.inPlay?.(view).find(({ lore }) => lore === card.id);
  const exit = inPlay ? undefined : board.exitOf?.(card, soFar);
  const act = runsTheGame(view) && !exit && likelyAct(table, card, inPlay?.way);
  // What a clock's back says is about to matter.
  const isNearlyFull = isGameMaster(view) && card.size && (card.filled ?? 0) >= card.size - 1;
  return (
    <li class="cast">
      <button type="button" class="row" onClick={() => read({ id: card.id })}>
        <Emblem card={card} />
        <span class="grow">
          <b class="two-lines">{card.name}</b>
          <small>{inPlay?.note ?? exit ?? stateOf(table, card)}</small>
        </span>
      </button>
      {act && (
        <button
          type="button"
          class="choice"
          onClick={() => attempt(async () => act.does(), card.size ? EVERY_TAP : "")}
        >
          {act.label}
          <span class="unseen">{card.name}</span>
        </button>
      )}
      {isNearlyFull && card.secret && <small class="due">{firstWords(card.secret, 300)}</small>}
      {error && <Alarm>{error}</Alarm>}
    </li>
  );
}

function stateOf({ view }: AtTable, card: LoreEntry): string {
  const { id, kind, size, filled, hidden } = card;
  if (size)
    return `${filled} of ${size}${filled === size ? ": it is full" : ""}${hidden ? ", hidden" : ""}`;
  if (view.staging.put_up === id) return "Put up for everybody";
  if (hidden && !card.yours) return "Shown to you in secret";
  if (kind !== "person") return `${KINDS[kind][1]}${hidden ? ", hidden" : ""}`;
  if (hidden) return "Not yet met";
  return view.on_stage.includes(id) ? "On stage" : "Met, but not on stage";
}

/** Returns what a game master is likeliest to do next with a card, if there is anything. */
function likelyAct({ view, board, line, show }: AtTable, card: LoreEntry, way?: Way) {
  const { id, kind, size, filled, hidden, yours, hits } = card;
  const opening = (it?: Way): Act | undefined =>
    it && can(view, it.verb)
      ? { label: it.label, does: () => show({ is: "move", verb: it.verb, args: it.args }) }
      : undefined;
  const reveal: Act = { label: "Reveal", does: () => show({ is: "reveal", id }) };
  const tick = () => line.send("tick", { lore: id }, { repeatable: true });

  if (view.staging.put_up === id)
    return { label: "Take it down", does: () => line.send("take_down") };
  if (way) return opening(way);
  // A pinned card that stays hidden is the game master's own crib.
  if (hidden && !filled) return yours && !card.pinned ? reveal : undefined;
  if (size) return filled === size ? undefined : { label: "Tick", does: tick };
  if (kind === "person" && yours && !view.on_stage.includes(id))
    return { label: "Bring on stage", does: () => line.send("reveal", { lore: id }) };
  if (hits) return opening(board.fromCard?.(card, view));
  if (kind !== "handout" || !view.cast.includes(id) || !can(view, "put_up")) return undefined;
  return { label: "Put it up", does: () => line.send("put_up", { lore: id }) };
}
