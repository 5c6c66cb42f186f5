import { UnreadPanel } from "../moments/Unread";
import { Drawer } from "../moves/Drawer";
import { sortedHand } from "../moves/hand";
import { MovePanel } from "../moves/MovePanel";
import { Card } from "../parts/Card";
import { later } from "../parts/later";
import { Panel } from "../parts/Panel";
import { type Overlay, useTable } from "../table/context";

const LorePanel = later(() => import("../lore/panels").then((lore) => lore.LorePanel));

const Menu = later(() => import("./Menu").then((it) => it.Menu));

const Invite = later(() => import("../lobby/Invite").then((it) => it.Invite));

const Welcome = later(() => import("../sheets/Welcome").then((it) => it.Welcome));

const Maker = later(() => import("../sheets/Maker").then((it) => it.Maker));

const CampaignPanel = later(() => import("../campaign/panels").then((it) => it.CampaignPanel));

/** Draws the panel that `overlay` names. */
export function Overlays({ overlay }: { overlay: Overlay }) {
  const { id, around, view, board, dismiss } = useTable();
  switch (overlay.is) {
    case "move":
      return <MovePanel verb={overlay.verb} args={overlay.args} />;
    case "moves":
      return <Drawer />;
    case "card":
    case "write":
    case "picture":
    case "beginning":
    case "bring":
      return <LorePanel overlay={overlay} />;
    case "unread":
      return <UnreadPanel />;
    case "menu":
      return <Menu />;
    case "character":
      return <Maker who={overlay.who} step={overlay.step} />;
    case "welcome":
      return <Welcome />;
    case "board":
      return board.Panel ? <board.Panel args={overlay.args} /> : null;
    case "seats":
    case "notices":
    case "discord":
    case "install":
    case "downloads":
    case "search":
    case "house-rules":
      return <CampaignPanel is={overlay.is} />;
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
