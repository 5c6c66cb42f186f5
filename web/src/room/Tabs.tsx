import { useRef } from "preact/hooks";
import { Icon, type IconName } from "../parts/Icon";
import { myMove, myWord, type Tab, useTable } from "../table/context";

const TABS: [Tab, string, IconName][] = [
  ["table", "Table", "table"],
  ["story", "Story", "story"],
  ["lore", "Lore", "cards"],
  ["sheet", "Sheets", "sheet"],
  ["notes", "Notes", "quill"],
];

/** The room's tab bar, with badges for unread talk and for the player's turn. */
export function Tabs({ tab }: { tab: Tab }) {
  const { view, entries, beside, showTab } = useTable();
  const last = entries.at(-1)?.seq ?? 0;
  const read = useRef(last);
  if (tab === "story") read.current = last;
  const unread = entries.filter(({ seq, kind }) => seq > read.current && kind === "say").length;
  return (
    <nav class="tabs" aria-label="Parts of the table">
      {TABS.slice(beside ? 1 : 0).map(([name, label, icon]) => (
        <button
          key={name}
          type="button"
          aria-current={name === tab ? "page" : undefined}
          onClick={() => showTab(name)}
        >
          <Icon name={icon} />
          {label}
          {name === "story" && unread > 0 && (
            <span class="dot">
              {unread}
              <span class="unseen"> unread</span>
            </span>
          )}
          {name === "story" && tab !== name && !unread && myWord(view) && (
            <span class="dot">
              !<span class="unseen"> awaited</span>
            </span>
          )}
          {name === "table" && tab !== name && myMove(view) && (
            <span class="dot">
              !<span class="unseen"> your move</span>
            </span>
          )}
        </button>
      ))}
    </nav>
  );
}
