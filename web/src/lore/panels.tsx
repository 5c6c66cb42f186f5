/** All of lore that is fetched only when somebody opens it. */

import type { Overlay } from "../table/context";
import { Beginning } from "./Beginning";
import { CardPanel } from "./CardPanel";
import { PicturePanel } from "./PicturePicker";
import { Writing } from "./Writing";

export { Collection } from "./Collection";

export function LorePanel({ overlay }: { overlay: Overlay }) {
  if (overlay.is === "card") return <CardPanel {...overlay} />;
  if (overlay.is === "write") return <Writing {...overlay} />;
  return overlay.is === "picture" ? <PicturePanel of={overlay.of} /> : <Beginning />;
}
