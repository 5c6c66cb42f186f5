/** The Lore tab, its cards and its panels, in one bundle that is fetched when it is first wanted. */

import { Panel } from "../parts/Panel";
import { type Overlay, useTable } from "../table/context";
import { Beginning } from "./Beginning";
import { Bring } from "./Bring";
import { PicturePanel } from "./PicturePicker";
import { Reveal } from "./Reveal";
import { Versions } from "./Versions";
import { Viewer } from "./Viewer";
import { Writing } from "./Writing";

export { CardPage } from "./CardPage";
export { Collection } from "./Collection";
export { Prepared } from "./Prepared";

export function LorePanel({ overlay }: { overlay: Overlay }) {
  const { lore, dismiss } = useTable();
  if (overlay.is === "bring") return <Bring />;
  if (overlay.is === "write") return <Writing {...overlay} />;
  if (overlay.is === "picture") return <PicturePanel of={overlay.of} />;
  if (!("id" in overlay)) return <Beginning />;
  const card = lore.cards[overlay.id];
  if (!card) {
    return (
      <Panel title="A card" onClose={dismiss}>
        <p role="status">That card is no longer here.</p>
      </Panel>
    );
  }
  if (overlay.is === "viewer") return <Viewer card={card} />;
  if (overlay.is === "versions") return <Versions card={card} />;
  return <Reveal card={card} asAScene={overlay.is === "open"} />;
}
