import { Composer } from "../journal/Composer";
import { Journal } from "../journal/Journal";
import { later } from "../parts/later";
import { Heard } from "../scene/Heard";
import { Sheets } from "../sheets/Sheets";
import { type CardRef, isAloud, type Tab, useTable } from "../table/context";
import { Tabs } from "./Tabs";

const Notes = later(() => import("../campaign/Notes").then((it) => it.Notes));
const ScenePage = later(() => import("../scene/ScenePage").then((it) => it.ScenePage));
const Collection = later(() => import("../lore/panels").then((lore) => lore.Collection));
const CardPage = later(() => import("../lore/panels").then((lore) => lore.CardPage));

interface Props {
  /** The tab that is chosen, which an index card may be lying over. */
  tab: Tab;
  card?: CardRef;
  /** The seat whose sheet comes first. */
  sheet: string | null;
}

/** The paper on which everything is read: beside the table, or on a phone in its place. */
export function Side({ tab, card, sheet }: Props) {
  const { view, beside, page } = useTable();
  // At a typed table, the scene and any card beside the table keep the talk within reach.
  const isReading = !isAloud(view) && (page === "scene" || (page === "card" && beside));
  return (
    <aside class="side paper" hidden={page === "table"}>
      {beside && <Tabs tab={tab} />}
      <Journal shown={page === "story"} />
      {/* It stays beneath a card, so that a search and its place in a list are not lost. */}
      <div class="leaves" hidden={page === "story" || page === "card"}>
        {tab === "scene" && <ScenePage />}
        {tab === "lore" && <Collection />}
        {tab === "sheet" && <Sheets first={sheet} />}
        {tab === "notes" && <Notes />}
      </div>
      {card && <CardPage key={JSON.stringify(card)} {...card} />}
      {view.seat && (
        <div class="writing" hidden={page !== "story" && !isReading}>
          {isReading && <Heard />}
          <Composer />
        </div>
      )}
    </aside>
  );
}
