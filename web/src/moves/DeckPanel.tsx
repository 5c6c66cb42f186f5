import { Card } from "../parts/Card";
import { Panel, Section } from "../parts/Panel";
import { count } from "../parts/words";
import { Acts } from "../table/Acts";
import { useTable } from "../table/context";
import { sortedHand } from "../table/hand";

/** The panel that shows the discards, with the moves that handle cards by hand. */
export function DeckPanel() {
  const { view, dismiss } = useTable();
  const { deck, discard } = view.zones;
  const cards = sortedHand(discard?.cards ?? []);
  return (
    <Panel title="The deck and discards" onClose={dismiss}>
      <Section title={`The deck has ${count(deck?.count ?? 0, "card")}`}>
        <div class="wrap">
          <Acts on={["deck"]} />
        </div>
      </Section>
      <div class="wrap centred" style={{ "--w": "44px" }}>
        {cards.map(({ key, card }) => (
          <Card key={key} card={card} plain />
        ))}
      </div>
      <p class="soft centred">
        {cards.length ? "Anybody may look through the discards." : "Nothing has been discarded."}
      </p>
    </Panel>
  );
}
