import { useRef } from "preact/hooks";
import { myMove, myWord, runsTheGame, type Tab, useTable } from "../table/context";

const TABS: [Tab, string][] = [
  ["table", "Table"],
  ["scene", "Scene"],
  ["story", "Story"],
  ["lore", "Lore"],
  ["sheet", "Sheets"],
];

/** The room's tab bar, with badges for unread talk and for the player's turn. */
export function Tabs({ tab }: { tab: Tab }) {
  const { view, entries, beside, page, showTab } = useTable();
  const last = entries.at(-1)?.seq ?? 0;
  const read = useRef(last);
  if (page === "story") read.current = last;
  const unread = entries.filter(({ seq, kind }) => seq > read.current && kind === "say").length;
  // A player's phone has the scene on its felt, where a tap opens it.
  const hasScene = beside || runsTheGame(view);
  const tabs = TABS.filter(([name]) => (name === "table" ? !beside : name !== "scene" || hasScene));
  const current = tab === "notes" ? "lore" : tab;
  return (
    <nav class="tabs" aria-label="Parts of the table">
      {tabs.map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-current={name === current ? "page" : undefined}
          onClick={() => showTab(name)}
        >
          {label}
          {name === "story" && unread > 0 && (
            <span class="dot">
              {unread}
              <span class="unseen"> unread</span>
            </span>
          )}
          {name === "story" && page !== name && page !== "scene" && !unread && myWord(view) && (
            <span class="dot">
              !<span class="unseen"> awaited</span>
            </span>
          )}
          {name === "table" && page !== name && myMove(view) && (
            <span class="dot">
              !<span class="unseen"> your move</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
