import { Downloads } from "../campaign/Downloads";
import { HouseRulesPanel } from "../campaign/HouseRulesPanel";
import { Install } from "../campaign/Install";
import { Notices } from "../campaign/Notices";
import { Search } from "../campaign/Search";
import { Seats } from "../campaign/Seats";
import { Invite } from "../lobby/Invite";
import { Drawer } from "../moves/Drawer";
import { sortedHand } from "../moves/hand";
import { MovePanel } from "../moves/MovePanel";
import { Card } from "../parts/Card";
import { later } from "../parts/later";
import { Panel } from "../parts/Panel";
import { Maker } from "../sheets/Maker";
import { Welcome } from "../sheets/Welcome";
import { type Overlay, useTable } from "../table/context";
import { Menu } from "./Menu";

const LorePanel = later(() => import("../lore/panels").then((lore) => lore.LorePanel));

export function Overlays({ overlay }: { overlay: Overlay }) {
  const { id, around, view, dismiss } = useTable();
  switch (overlay.is) {
    case "move":
      return <MovePanel verb={overlay.verb} args={overlay.args} />;
    case "moves":
      return <Drawer />;
    case "card":
    case "write":
    case "picture":
    case "beginning":
      return <LorePanel overlay={overlay} />;
    case "menu":
      return <Menu />;
    case "character":
      return <Maker who={overlay.who} step={overlay.step} />;
    case "welcome":
      return <Welcome />;
    case "seats":
      return <Seats />;
    case "notices":
      return <Notices />;
    case "install":
      return <Install />;
    case "downloads":
      return <Downloads />;
    case "search":
      return <Search />;
    case "house-rules":
      return <HouseRulesPanel />;
    case "invite":
      return (
        <Panel title="Invite your friends" onClose={dismiss}>
          <Invite id={id} reach={around.reach} />
        </Panel>
      );
    case "discards": {
      const cards = sortedHand(view.zones.discard?.cards ?? []);
      return (
        <Panel title="The discards" onClose={dismiss}>
          <div class="wrap centred" style={{ "--w": "44px" }}>
            {cards.map(({ key, card }) => (
              <Card key={key} card={card} plain />
            ))}
          </div>
          <p class="soft centred">
            {cards.length ? "Anybody may look through these." : "Nothing has been discarded."}
          </p>
        </Panel>
      );
    }
  }
}
