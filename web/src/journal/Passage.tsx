/** Draws one entry of the journal. */

import type { VNode } from "preact";
import type { Entry } from "../api/types";
import { Icon } from "../parts/Icon";
import { InlineCard } from "../parts/InlineCard";
import { localTime } from "../parts/words";
import { Rich } from "../rich/Rich";
import type { Board } from "../table/board";
import { useTable } from "../table/context";
import { Epilogue } from "./Epilogue";
import { isPrivate } from "./entries";
import { Worded } from "./wording";

interface Props {
  entry: Entry;
  board: Board;
  struck: boolean;
  /** Whether somebody has marked it to be remembered. */
  marked?: boolean;
  /** Marks or unmarks it. Without this, it has no button for that. */
  onMark?: (entry: Entry, marked: boolean) => void;
}

const HEADINGS = ["session", "scene"];
const NEVER_MARKED = ["previously", "epilogue", "undo"];

const cache = new WeakMap<Entry, VNode<Props>>();

/** Returns an entry's `Passage` element, cached so that Preact skips redrawing it. */
export function passageOf(props: Props): VNode<Props> {
  const last = cache.get(props.entry);
  if (last?.props.struck === props.struck && last.props.marked === props.marked) return last;
  const passage: VNode<Props> = <Passage key={props.entry.seq} {...props} />;
  cache.set(props.entry, passage);
  return passage;
}

/** Draws entries outside the journal, where none is struck or can be marked. */
export function Passages({ entries }: { entries: Entry[] }) {
  const { board } = useTable();
  return entries.map((entry) => (
    <Passage key={entry.seq} entry={entry} board={board} struck={false} />
  ));
}

/** Draws an entry as large as its weight, and an undone one struck out. */
export function Passage({ entry, board, struck, marked = false, onMark }: Props) {
  const { seq, kind, data, weight } = entry;
  const title = localTime(entry.at);
  if (struck) {
    return (
      <li class="of-detail" title={title}>
        <s>
          <span class="unseen">Undone: </span>
          <Worded entry={entry} />
        </s>{" "}
      </li>
    );
  }
  if (HEADINGS.includes(kind)) {
    return (
      <li class={`flourish ${kind}`} title={title}>
        <h3 dir="auto">{kind === "scene" ? String(data.text) : entry.text}</h3>
      </li>
    );
  }
  const mayMark =
    onMark &&
    (entry.seat || kind === "narration") &&
    weight !== "detail" &&
    !isPrivate(entry) &&
    !NEVER_MARKED.includes(kind);
  return (
    <li class={marked ? "of-moment" : `of-${weight}`} data-seq={seq} title={title}>
      {mayMark && (
        <button
          type="button"
          class="mark"
          aria-label="Remember this"
          aria-pressed={marked}
          onClick={() => onMark(entry, !marked)}
        >
          <Icon name="keep" />
        </button>
      )}
      <Words entry={entry} board={board} />{" "}
    </li>
  );
}

function Words({ entry, board }: Pick<Props, "entry" | "board">) {
  const { kind, data, seat } = entry;
  if (kind === "epilogue") return <Epilogue entry={entry} />;
  if (kind === "narration") {
    return entry.text.split("\n\n").map((paragraph, at) => (
      <div key={at} class="paragraph">
        <Rich text={paragraph} seq={entry.seq} />
      </div>
    ));
  }
  // The scene's heading has just named it.
  if (data.opens_a_scene) return <Worded entry={{ ...entry, text: String(data.text) }} rich />;
  if (kind === "say") {
    return (
      <div class="told">
        <span class="cap">
          <Icon name={board.crest(seat)} />
          <span class="clip">{String(data.speaker)}</span>
        </span>
        <Rich text={String(data.text)} seq={entry.seq} />
      </div>
    );
  }
  const cards = board.exhibit?.(entry);
  return (
    <>
      <Worded entry={entry} rich />
      {cards && (
        <span class="wrap">
          {cards.map((card, index) => (
            <InlineCard key={index} card={card} />
          ))}
        </span>
      )}
    </>
  );
}
