import { useLayoutEffect, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { recall, remember } from "../device/storage";
import type { Overlay, Tab } from "../table/context";

interface Place {
  whose: string;
  overlay: Overlay | null;
  tab: Tab;
}

const FORMS: Overlay["is"][] = ["move", "character", "house-rules", "write", "beginning"];

/** The tab and the panel on show. A reload comes back to the tab, and to a form being filled in. */
export function usePlace(line: Connection, opening: Overlay | undefined) {
  const whose = line.token.slice(0, 8);
  const [left] = useState(() => {
    const place = recall<Place | null>("place", null, "sessionStorage");
    return place?.whose === whose ? place : null;
  });
  // A form that has been sent is not offered again while its fate is being found out.
  const [overlay, show] = useState(
    () => opening ?? (line.outbox.kept.length ? null : (left?.overlay ?? null)),
  );
  const [tab, showTab] = useState(left?.tab ?? "table");
  useLayoutEffect(() => {
    const form = overlay && FORMS.includes(overlay.is) ? overlay : null;
    remember("place", { whose, overlay: form, tab }, "sessionStorage");
  }, [overlay, tab]);
  return { overlay, show, tab, showTab };
}
