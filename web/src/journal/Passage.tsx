import type { Entry, View } from "../api/types";
import { Icon } from "../parts/Icon";
import { InlineCard } from "../parts/InlineCard";
import { localTime } from "../parts/words";
import { sceneOf } from "../scenes";
import { voiceOf } from "./voices";
import { Worded } from "./wording";

interface Props {
  entry: Entry;
  view: View;
  struck: boolean;
}

/** One entry. The story comes first, and the mechanics are small asides. */
export function Passage({ entry, view, struck }: Props) {
  const { data, seat, at } = entry;
  const { crest, exhibit } = sceneOf(view);
  const voice = voiceOf(entry, view);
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
