import { useState } from "preact/hooks";
import { useAttempt } from "../api/hooks";
import { call } from "../api/http";
import type { Journal } from "../api/types";
import { useDraft } from "../device/drafts";
import { Passage } from "../journal/Passage";
import { Alarm, Field, Form, Quiet } from "../parts/controls";
import { Panel } from "../parts/Panel";
import { localTime } from "../parts/words";
import { useTable } from "../table/context";

const PAGE_SIZE = 50;

/** The panel that searches the journal on the server, newest entries first. */
export function Search() {
  const { board, line, dismiss, draftName } = useTable();
  const [words = "", setWords] = useDraft<string>(draftName("search"), "sessionStorage");
  const [found, setFound] = useState<(Journal & { q: string; more: boolean }) | null>(null);
  const { attempt, error } = useAttempt();

  async function search(q: string, known: Journal) {
    if (!q.trim()) return;
    const before = known.entries.at(-1)?.seq;
    const query = new URLSearchParams({
      q,
      limit: `${PAGE_SIZE}`,
      ...(before && { before: `${before}` }),
    });
    const page = await call<Journal>(`${line.path}/journal?${query}`, { token: line.token });
    setFound({
      q,
      more: page.entries.length === PAGE_SIZE,
      entries: [...known.entries, ...page.entries.reverse()],
      struck: [...known.struck, ...page.struck],
    });
  }

  return (
    <Panel title="Search the journal" onClose={dismiss}>
      <Form
        class="row"
        onSubmit={() => attempt(() => search(words, { entries: [], struck: [] }), words)}
      >
        <Field
          label="Words to find"
          hint="A name, a place, a promise"
          bare
          value={words}
          onChange={setWords}
        />
        <button type="submit" class="main">
          Find
        </button>
      </Form>
      <Alarm>{error}</Alarm>
      <p class="soft centred" role="status">
        {found &&
          (found.entries.length ? "The newest come first." : "Nothing in the journal says that.")}
      </p>
      {found && found.entries.length > 0 && (
        <ol class="passages paper clipping">
          {found.entries.flatMap((entry) => [
            <li key={`at${entry.seq}`} class="flourish">
              {localTime(entry.at)}
            </li>,
            <Passage
              key={entry.seq}
              entry={entry}
              board={board}
              struck={found.struck.includes(entry.seq)}
            />,
          ])}
        </ol>
      )}
      {found?.more && (
        <Quiet onClick={() => attempt(() => search(found.q, found))}>Older matches</Quiet>
      )}
    </Panel>
  );
}
