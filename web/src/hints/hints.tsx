/** Fetches the odds of a move, and shows them beside it. */

import "./hints.css";
import { useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Chance } from "../api/types";
import { Icon } from "../parts/Icon";
import { isPlayer, useTable } from "../table/context";
import { useMove } from "../table/useMove";
import { percent } from "./chance";

/**
 * Returns the current odds, once fetched, if they are `relevant`. A player gets them only by
 * asking for advice, where the house rules allow that; a game master always does.
 */
export function useOdds<T>(relevant: boolean): T | undefined {
  const { view, line } = useTable();
  const { isAdvised } = useMove();
  const allowed = !isPlayer(view) || (isAdvised && view.options.hints);
  // Talk changes the version but not the odds.
  const known = JSON.stringify([view.pending, view.zones, view.options, view.sheets, view.scene]);
  const key = relevant && allowed ? known : null;
  const { data, current } = useFetched(key, () =>
    call<T>(`${line.path}/odds`, { token: line.token }),
  );
  return current && key ? data : undefined;
}

/** The button that lays out the table's advice on this step, with its odds, or puts it away. */
export function AdviceButton() {
  const { isAdvised, advise, clear } = useMove();
  const toggle = () => (isAdvised ? clear() : advise());
  return (
    <button type="button" class="tool more" aria-pressed={isAdvised} onClick={toggle}>
      <Icon name={isAdvised ? "tick" : "chart"} />
      Advice
    </button>
  );
}

interface Props {
  chance: Chance;
  /** The words after the percentage, such as "to win". */
  what: string;
  more?: string;
  assumes: string;
}

/** Shows one chance as a percentage. A tap reveals what it assumes. */
export function Hint({ chance, what, more, assumes }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <button type="button" class="hint" aria-expanded={open} onClick={() => setOpen(!open)}>
      <i style={{ "--p": chance.value * 100 }} />
      <span>
        <b>
          {percent(chance)} {what}
        </b>
        <small class="soft hint-more">{open ? assumes : more}</small>
      </span>
    </button>
  );
}
