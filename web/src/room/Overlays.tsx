import { UnreadPanel } from "../moments/Unread";
import { DeckPanel } from "../moves/DeckPanel";
import { Drawer } from "../moves/Drawer";
import { MovePanel } from "../moves/MovePanel";
import { later } from "../parts/later";
import { type Overlay, useTable } from "../table/context";

const LorePanel = later(() => import("../lore/panels").then((lore) => lore.LorePanel));

const Menu = later(() => import("./Menu").then((it) => it.Menu));

const Prepared = later(() => import("../lore/panels").then((lore) => lore.Prepared));

const Welcome = later(() => import("../sheets/Welcome").then((it) => it.Welcome));

const Maker = later(() => import("../sheets/Maker").then((it) => it.Maker));

const CampaignPanel = later(() => import("../campaign/panels").then((it) => it.CampaignPanel));

/** Draws the panel that `overlay` names. */
export function Overlays({ overlay }: { overlay: Overlay }) {
  const { board } = useTable();
  switch (overlay.is) {
    case "move":
      return (
        <MovePanel verb={overlay.verb} args={overlay.args}>
          {overlay.verb === "set_scene" && <Prepared />}
        </MovePanel>
      );
    case "moves":
      return <Drawer />;
    case "reveal":
    case "open":
    case "viewer":
    case "versions":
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
    case "limits":
    case "notices":
    case "discord":
    case "install":
    case "downloads":
    case "search":
    case "house-rules":
      return <CampaignPanel is={overlay.is} />;
    case "deck":
      return <DeckPanel />;
  }
}
