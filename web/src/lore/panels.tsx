/** The Lore tab and its panels, in one bundle that is fetched when the first of them is opened. */

import type { Overlay } from "../table/context";
import { Beginning } from "./Beginning";
import { Bring } from "./Bring";
import { CardPanel } from "./CardPanel";
import { PicturePanel } from "./PicturePicker";
import { Writing } from "./Writing";

export { Collection } from "./Collection";

export function LorePanel({ overlay }: { overlay: Overlay }) {
  if (overlay.is === "card") return <CardPanel {...overlay} />;
  if (overlay.is === "bring") return <Bring />;
  if (overlay.is === "write") return <Writing {...overlay} />;
  return overlay.is === "picture" ? <PicturePanel of={overlay.of} /> : <Beginning />;
}
