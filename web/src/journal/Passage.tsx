import type { Entry } from "../api/types";
import { Icon } from "../parts/Icon";
import { InlineCard } from "../parts/InlineCard";
import { localTime } from "../parts/words";
import type { Board } from "../table/board";
import { voiceOf } from "./voices";
import { Worded } from "./wording";

interface Props {
  entry: Entry;
  board: Board;
  struck: boolean;
}

/** One entry. The story comes first, and the mechanics are small asides. */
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
        {String(data.text)}
      </li>
    );
  }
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
    <li class={voice} title={localTime(at)}>
      <Worded entry={entry} />{" "}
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
