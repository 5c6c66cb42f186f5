/** The moments that every game has: a scene, a reveal, a death, a recap and an epilogue. */

import { useEffect } from "preact/hooks";
import type { Entry, LoreEntry } from "../api/types";
import { Epilogue } from "../journal/Epilogue";
import { isPrivate } from "../journal/entries";
import { Worded } from "../journal/wording";
import { Quiet } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Clock } from "../rich/Clock";
import { Picture } from "../rich/Picture";
import { Rich } from "../rich/Rich";
import { useTable } from "../table/context";
import type { Cue, MomentProps } from "../table/cue";
import { field, Headline, OwnWords, Page } from "./pieces";

/** How much of a card is read out. Whoever wants the rest opens it. */
const READ_OF_A_CARD = 320;

/** Returns how any game stages an entry, or undefined if the table does not stop for it. */
export function commonCue(entry: Entry): Cue | undefined {
  const words = field(entry, "text");
  // A private reveal waits among the unread, and a mark on an old entry is no news.
  if (entry.weight !== "moment" || isPrivate(entry) || entry.data.seq) return undefined;
  switch (entry.kind) {
    case "scene":
      // An adventure's scene stays on the felt to be read, so its moment only names it.
      return entry.seat
        ? { Draw: Scene, stays: 3_500, words, sound: "scene" }
        : { Draw: Scene, stays: 1_400, sound: "scene" };
    case "revealed": {
      const read = words.slice(0, READ_OF_A_CARD);
      return { Draw: Revealed, size: "big", stays: 4_500, words: read, sound: "scene" };
    }
    case "death":
      return { Draw: Headstone, size: "whole", stays: 9_000, words, sound: "knell" };
    case "previously":
      return { Draw: Previously, size: "whole", stays: 6_000, words };
    case "epilogue":
      return { Draw: TheEnd, size: "whole", stays: 15_000, words: entry.text, sound: "scene" };
    case "remember":
      return { Draw: Remembered, stays: 1_500, words };
    default:
      return { Draw: Sentence, stays: 2_000, words: entry.text };
  }
}

/** Returns the index card that an entry is about, and fetches it if this page has yet to. */
export function useCardOf(entry: Entry): LoreEntry | undefined {
  const { lore, line } = useTable();
  const id = field(entry, "lore");
  useEffect(() => {
    if (id && !(id in lore.cards)) line.lore.wantAll();
  }, [id]);
  return lore.cards[id];
}

function Sentence({ entry }: MomentProps) {
  return (
    <div class="words">
      <Worded entry={entry} />
    </div>
  );
}

function Remembered({ entry }: MomentProps) {
  return (
    <>
      <Icon name="keep" class="token small" />
      <p class="cap">Remember this</p>
      <Headline text={field(entry, "text")} />
    </>
  );
}

function Scene({ entry }: MomentProps) {
  const card = useCardOf(entry);
  const title = field(entry, "text");
  return (
    <>
      {card?.picture && <Picture picture={card.picture} alt="" class="scenery" />}
      <p class="cap">A new scene</p>
      <Headline text={title} />
      {entry.seat && card?.text && card.text !== title && (
        <div class="words">
          <Rich text={card.text} of={card} unlinked />
        </div>
      )}
    </>
  );
}

/** Draws a card that has just been revealed. */
function Revealed({ entry }: MomentProps) {
  const { view, moment, read } = useTable();
  const card = useCardOf(entry);
  if (!card) return <Sentence entry={entry} beat={0} />;
  function open() {
    moment?.skip();
    read({ id: card?.id });
  }
  return (
    <article class="page revealed paper" aria-label="Revealed">
      {card.picture && <Picture picture={card.picture} alt={card.alt} />}
      <h2 class="display">{card.name}</h2>
      {card.size && <Clock size={card.size} filled={card.filled} />}
      <div class="front">
        <Rich text={card.text} of={card} unlinked />
        {entry.data.back === true && card.secret && (
          <div>
            <b>On the back:</b> <Rich text={card.secret} of={card} unlinked />
          </div>
        )}
      </div>
      {view.seat && <Quiet onClick={open}>Open the card</Quiet>}
    </article>
  );
}

function Headstone({ entry }: MomentProps) {
  const [cause, where, words] = ["cause", "where", "text"].map((name) => field(entry, name));
  return (
    <>
      <div class="stone">
        <Icon name="star" />
        <p class="cap">Here lies</p>
        <Headline text={field(entry, "name")} />
        <p>{field(entry, "about")}</p>
        <p class="flourish">{[cause?.replace(/\.$/, ""), where].filter(Boolean).join("\n")}</p>
        <OwnWords text={words ? `“${words}”` : ""} />
      </div>
      <p class="soft">{field(entry, "deeds")}</p>
    </>
  );
}

function Previously({ entry }: MomentProps) {
  const { view, show } = useTable();
  const card = useCardOf(entry);
  return (
    <Page title="Previously">
      <div class="recap">
        {(card?.text ?? field(entry, "text")).split(/\n{2,}/).map((paragraph, at) => (
          <div key={at}>
            <Rich text={paragraph} unlinked />
          </div>
        ))}
      </div>
      {view.seat && card && (
        <Quiet onClick={() => show({ is: "write", id: card.id })}>Edit it</Quiet>
      )}
    </Page>
  );
}

function TheEnd({ entry }: MomentProps) {
  const { view, show } = useTable();
  return (
    <Page title="Epilogue" since={`Session ${field(entry, "session")}`}>
      <Epilogue entry={entry} />
      {view.seat && <Quiet onClick={() => show({ is: "downloads" })}>Keep it as a book</Quiet>}
    </Page>
  );
}
