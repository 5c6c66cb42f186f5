import { useEffect, useRef, useState } from "preact/hooks";
import { Push } from "../api/push";
import type { Entry } from "../api/types";
import { notify } from "../device/notifications";
import { useTitle } from "../device/screen";
import { settings } from "../device/settings";
import { sound } from "../device/sounds";
import { spoken } from "../journal/wording";
import { myMove, myTurn, useTable } from "../table/context";

const cardsIn = ({ data }: Entry) => (Array.isArray(data.cards) ? data.cards : []);

/** Announces news: to screen readers, in the tab's title, by a sound and by a notification. */
export function Announcer() {
  const { id, view, fresh, around, line } = useTable();
  const [news, setNews] = useState({ key: 0, text: "" });
  const call = around.claims.length ? "At the door" : myTurn(view) ? "Your move" : "";
  const called = useRef(call);
  const title = `${view.name} · Sixgun`;
  useTitle(call ? `★ ${call} · ${title}` : title);
  useEffect(() => {
    if (view.seat) new Push(id, view.seat, line.token).renew().catch(() => {});
  }, []);
  useEffect(() => {
    if (!fresh.length) return;
    const talk = fresh.every((entry) => entry.kind === "say");
    const lines = [...fresh.map(spoken), myMove(view) && !talk ? view.prompt : ""];
    setNews({ key: fresh[0]?.seq ?? 0, text: lines.join(" ") });
    if (fresh.some((entry) => entry.data.from || cardsIn(entry).length)) sound("card");
  }, [fresh]);
  useEffect(() => {
    if (call && call !== called.current) {
      sound("turn");
      const path = `/t/${id}${view.seat ? `?seat=${view.seat}` : ""}`;
      if (settings().notify && document.hidden) notify(`${call}: ${view.name}`, path);
    }
    called.current = call;
  }, [call]);
  return (
    <div class="unseen" aria-live="polite" data-announcer>
      <p key={news.key}>{news.text}</p>
    </div>
  );
}
