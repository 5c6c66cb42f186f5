/** Takes the files and folders that are dropped on the page. */

import { useEffect } from "preact/hooks";

/** What was last dropped. It is kept here, since an overlay's arguments must be JSON. */
let dropped: (FileSystemEntry | File)[] = [];

/** Returns what was last dropped, once. */
export const takeDropped = () => dropped.splice(0);

/** Calls `onDrop` when files are dropped anywhere on the page, for as long as `isWanted`. */
export function useDrop(isWanted: boolean, onDrop: () => void): void {
  useEffect(() => {
    function take(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const items = [...event.dataTransfer.items];
      dropped = items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
      onDrop();
    }
    const kinds = isWanted ? (["dragover", "drop"] as const) : [];
    for (const kind of kinds) document.addEventListener(kind, take);
    return () => {
      for (const kind of kinds) document.removeEventListener(kind, take);
    };
  }, [isWanted]);
}
