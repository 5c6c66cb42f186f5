/** Draws one entry of the journal. */

import type { VNode } from "preact";
import type { Entry } from "../api/types";
import { Icon } from "../parts/Icon";
import { InlineCard } from "../parts/InlineCard";
import { localTime } from "../parts/words";
import { Rich } from "../rich/Rich";
import type { Board } from "../table/board";
import { voiceOf } from "./voices";
import { Worded } from "./wording";

interface Props {
  entry: Entry;
  board: Board;
  struck: boolean;
}

const cache = new WeakMap<Entry, VNode<Props>>();

/** Returns an entry's `Passage` element, cached so that Preact skips redrawing it. */
export function passageOf(entry: Entry, board: Board, struck: boolean): VNode<Props> {
  const last = cache.get(entry);
  if (last?.props.struck === struck) return last;
  const passage: VNode<Props> = (
    <Passage key={entry.seq} entry={entry} board={board} struck={struck} />
  );
  cache.set(entry, passage);
  return passage;
}

/** Draws an entry: talk prominently, mechanics as small asides, and an undone move struck out. */
export function Passage({ entry, board, struck }: Props) {
  const { data, seat, at } = entry;
  const { crest, exhibit } = board;
  const voice = voiceOf(entry, board);
  if (voice === "told") {
    return (
      <li class="told" title={localTime(at)}>
        <span class="cap">
          <Icon name={crest(seat)} />
          <span class="clip">{String(data.speaker)}</span>
        </span>
        <Rich text={String(data.text)} seq={entry.seq} />
      </li>
    );
  }
  if (struck && entry.kind === "spark") return null;
  if (struck) {
    return (
      <li class="aside" title={localTime(at)}>
        <s>
          <span class="unseen">Undone: </span>
          <Worded entry={entry} />
        </s>{" "}
      </li>
    );
  }
  const cards = exhibit?.(entry);
  return (
    <li class={voice} data-seq={entry.seq} title={localTime(at)}>
      <Worded entry={entry} rich />{" "}
      {cards && (
        <span class="wrap">
          {cards.map((card, index) => (
            <InlineCard key={index} card={card} />
          ))}
        </span>
      )}
    </li>
  );
}
