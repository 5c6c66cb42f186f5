/** Formats probabilities for display. */

import type { Chance } from "../api/types";

/** Returns a chance as a percentage. Only the impossible shows as 0%, and the certain as 100%. */
export function percent({ value: p }: Pick<Chance, "value">): string {
  if (p > 0 && p < 0.005) return "<1%";
  return p < 1 && p > 0.995 ? ">99%" : `${Math.round(p * 100)}%`;
}

/** Returns "exact", or an estimate's margin of error in percentage points. */
export function margin({ error, exact }: Chance): string {
  return exact ? "exact" : `estimated, ±${Math.max(0.1, error * 100).toFixed(1)}`;
}
