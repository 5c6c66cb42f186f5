import type { Choice, Pick, Picks } from "../api/types";
import { without } from "./hand";

/** What a tap on one choice does to the slot's value. */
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

/** Of two choices with one value, the first counts as chosen first. */
export function isChosen(value: unknown, choices: Choice[], index: number): boolean {
  const same = (each: unknown) => each === choices[index]?.value;
  const before = choices.slice(0, index).filter((choice) => same(choice.value)).length;
  return [value].flat().filter(same).length > before;
}
