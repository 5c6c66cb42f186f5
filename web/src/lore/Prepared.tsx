import { useState } from "preact/hooks";
import type { LoreEntry } from "../api/types";
import { Line, Quiet } from "../parts/controls";
import { Section } from "../parts/Panel";
import { KINDS } from "../rich/Emblem";
import { firstWords } from "../rich/firstWords";
import { can, useAllLore, useTable } from "../table/context";

const AT_FIRST = 5;

/** Lists where a new scene could be, prepared ones first. A tap shows one, and reveals nothing. */
export function Prepared() {
  const { view, show } = useTable();
  const all = useAllLore()?.filter(
    (it) => it.id !== view.staging.scene && (it.yours || !it.hidden),
  );
  if (!all) return <p role="status">Fetching the cards…</p>;
  const scenes = all.filter(({ kind }) => kind === "scene");
  return (
    <>
      {can(view, "draw_lore") && (
        <Line icon="cards" onClick={() => show({ is: "move", verb: "draw_lore" })}>
          {view.verbs.draw_lore?.label}
        </Line>
      )}
      {can(view, "deal_adventure") && !scenes.some(({ hidden }) => hidden) && (
        <Line icon="cards" onClick={() => show({ is: "move", verb: "deal_adventure" })}>
          {view.verbs.deal_adventure?.label}
        </Line>
      )}
      <Ways title="Prepared" cards={scenes.filter(({ hidden }) => hidden)} />
      <Ways title="Places" cards={all.filter(({ kind }) => kind === "place")} />
      <Ways title="Played before" cards={scenes.filter(({ hidden }) => !hidden).reverse()} />
    </>
  );
}

function Ways({ title, cards }: { title: string; cards: LoreEntry[] }) {
  const { read } = useTable();
  const [most, setMost] = useState(AT_FIRST);
  if (!cards.length) return null;
  return (
    <Section title={title}>
      {cards.slice(0, most).map(({ id, kind, name, text }) => (
        <Line key={id} icon={KINDS[kind][0]} onClick={() => read({ id })}>
          {name}
          {text !== name && <small class="clip">{firstWords(text)}</small>}
        </Line>
      ))}
      {cards.length > most && (
        <Quiet onClick={() => setMost(most * AT_FIRST)}>Show more of {cards.length}</Quiet>
      )}
    </Section>
  );
}
