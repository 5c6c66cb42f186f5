import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { fieldInUse } from "../device/keyboard";
import type { Overlay } from "../table/context";
import { keepPlace, placeOf } from "../table/place";

const FORMS: Overlay["is"][] = ["move", "character", "house-rules", "write", "beginning", "board"];

/** Returns the tab and overlay on show, with setters. A reload restores the tab and any form. */
export function usePlace(line: Connection, opening: Overlay | undefined, beside: boolean) {
  const [left] = useState(() => placeOf(line.token));
  // A form that has been sent is not offered again while its fate is being found out.
  const [overlay, show] = useState(
    () => opening ?? (line.outbox.kept.length ? null : (left?.overlay ?? null)),
  );
  let [tab, showTab] = useState(left?.tab ?? "table");
  // When there is no longer room for both, the half that is being typed in is the one to stay.
  const wasBeside = useRef(beside);
  const half = wasBeside.current && !beside && fieldInUse()?.closest(".stage, .side");
  if (half) {
    if (half.matches(".stage")) tab = "table";
    else if (tab === "table") tab = "story";
    showTab(tab);
  }
  wasBeside.current = beside;
  useLayoutEffect(() => {
    const form = overlay && FORMS.includes(overlay.is) ? overlay : null;
    keepPlace(line.token, { overlay: form, tab });
  }, [overlay, tab]);
  return { overlay, show, tab, showTab };
}
