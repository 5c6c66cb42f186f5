/** Selects and deselects the choices of `pick` and `picks` slots. */

import type { Choice, Pick, Picks } from "../api/types";
import { without } from "../table/hand";

/** Returns a slot's value after a tap on one choice. `on` says whether that was chosen already. */
export function toggled(
  slot: Pick | Picks,
  value: unknown,
  tapped: string,
  on: boolean,
  mustStay = slot.required,
): unknown {
  if (slot.kind === "pick") return on && !mustStay ? null : tapped;
  const values = (value ?? []) as string[];
  return on ? without(values, tapped) : [...values, tapped].slice(-slot.most);
}

/** Returns whether the choice at `index` is chosen. Of two twins, the first is chosen first. */
export function isChosen(value: unknown, choices: Choice[], index: number): boolean {
  const same = (each: unknown) => each === choices[index]?.value;
  const before = choices.slice(0, index).filter((choice) => same(choice.value)).length;
  return [value].flat().filter(same).length > before;
}
