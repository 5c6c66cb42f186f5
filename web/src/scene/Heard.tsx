import { Passages } from "../journal/Passage";
import { NamesAreListed } from "../rich/Rich";
import { useTable } from "../table/context";
import { useScene } from "./useScene";

const MOST_HEARD = 2;

/** Shows what the others have written since this seat last did, where the journal is not in sight. */
export function Heard() {
  const { view } = useTable();
  const talk = useScene().soFar.filter(({ kind }) => kind === "say");
  const unanswered = talk.slice(talk.findLastIndex(({ seat }) => seat === view.seat) + 1);
  if (!unanswered.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="heard" aria-label="The latest lines" tabIndex={0}>
      <NamesAreListed.Provider value={true}>
        <ol class="passages">
          <Passages entries={unanswered.slice(-MOST_HEARD)} />
        </ol>
      </NamesAreListed.Provider>
    </section>
  );
}
