import type { Entry, Grave } from "../api/types";
import { Icon } from "../parts/Icon";

/** The data of an epilogue's entry. An imported journal's may lack any of it. */
interface Told {
  happened?: string[];
  fates?: Record<string, string>;
  hill?: string;
  graves?: Pick<Grave, "name" | "epitaph">[];
}

/** Draws a session's epilogue: its moments, each character's fate, and Boot Hill. */
export function Epilogue({ entry }: { entry: Entry }) {
  const { happened, fates, hill, graves } = entry.data as Told;
  if (!Array.isArray(happened) || !Array.isArray(graves)) return <p>{entry.text}</p>;
  return (
    <div class="epilogue">
      {happened.map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
      {Object.entries(fates ?? {}).map(([seat, fate]) => (
        <p key={seat} class="fate">
          {fate}
        </p>
      ))}
      {graves.length > 0 && <h3 class="cap">{hill}</h3>}
      {graves.map((grave, at) => (
        <p key={at} class="row">
          <Icon name="tombstone" />
          <span>
            <b>{grave?.name}</b> <i>{grave?.epitaph}</i>
          </span>
        </p>
      ))}
    </div>
  );
}
