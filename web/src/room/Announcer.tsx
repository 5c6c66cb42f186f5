import { useEffect, useState } from "preact/hooks";
import { notify } from "../device/notifications";
import { useTitle } from "../device/screen";
import { settings } from "../device/settings";
import { spoken } from "../journal/wording";
import { myMove, useTable } from "../table/context";

/** Says each new thing once, to screen readers and in the tab's title. */
export function Announcer() {
  const { id, view, fresh } = useTable();
  const [news, setNews] = useState({ key: 0, text: "" });
  useTitle(`${myMove(view) ? "★ Your move · " : ""}${view.name} · Sixgun`);
  useEffect(() => {
    if (!fresh.length) return;
    const talk = fresh.every((entry) => entry.kind === "say");
    const lines = [...fresh.map(spoken), myMove(view) && !talk ? view.prompt : ""];
    setNews({ key: fresh[0]?.seq ?? 0, text: lines.join(" ") });
  }, [fresh]);
  useEffect(() => {
    if (myMove(view) && settings().notify && document.hidden) {
      notify(`Your move: ${view.name}`, view.prompt, `${id}/${view.seat}`);
    }
  }, [myMove(view)]);
  return (
    <div class="unseen" aria-live="polite" data-announcer>
      <p key={news.key}>{news.text}</p>
    </div>
  );
}
