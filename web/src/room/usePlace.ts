import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../api/connection";
import { useBack } from "../device/back";
import { fieldInUse } from "../device/keyboard";
import type { CardRef, Overlay, Tab } from "../table/context";
import { keepPlace, placeOf } from "../table/place";

const FORMS: Overlay["is"][] = ["move", "character", "house-rules", "write", "beginning", "board"];

/**
 * Returns the tab, the index card and the overlay on show, with ways to change them. A reload
 * restores them, though of the overlays only a form.
 */
export function usePlace(line: Connection, opening: Overlay | undefined, beside: boolean) {
  const [left] = useState(() => placeOf(line.token));
  // A form that has been sent is not offered again while its fate is being found out.
  const [overlay, show] = useState(
    () => opening ?? (line.outbox.kept.length ? null : (left?.overlay ?? null)),
  );
  let [tab, setTab] = useState(left?.tab ?? "table");
  const [cards, setCards] = useState(left?.cards ?? []);

  function showTab(next: Tab) {
    // The table is in sight already, and whatever is being read beside it stays.
    if (beside && next === "table") return;
    setCards([]);
    setTab(next);
  }

  function read(card: CardRef) {
    show(null);
    setCards((now) => (JSON.stringify(now.at(-1)) === JSON.stringify(card) ? now : [...now, card]));
  }

  const stopReading = () => setCards((now) => now.slice(0, -1));

  // When there is no longer room for both, the half that is being typed in is the one to stay.
  const wasBeside = useRef(beside);
  const half = wasBeside.current && !beside && fieldInUse()?.closest(".stage, .side");
  if (half) {
    if (half.matches(".stage")) tab = "table";
    else if (tab === "table") tab = "story";
    showTab(tab);
  }
  wasBeside.current = beside;

  useBack(() => showTab("table"), !beside && tab !== "table");
  useBack(stopReading, cards.length > 0);
  useLayoutEffect(() => {
    const form = overlay && FORMS.includes(overlay.is) ? overlay : null;
    keepPlace(line.token, { overlay: form, tab, cards });
  }, [overlay, tab, cards]);
  return { overlay, show, tab, showTab, card: cards.at(-1), read, stopReading };
}
