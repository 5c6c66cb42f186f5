import type { Chance } from "../api/types";

/** Never rounds a possibility to 0% or a risk to 100%. */
export function percent({ value: p }: Pick<Chance, "value">): string {
  if (p > 0 && p < 0.005) return "<1%";
  return p < 1 && p > 0.995 ? ">99%" : `${Math.round(p * 100)}%`;
}

export function margin({ error, exact }: Chance): string {
  return exact ? "exact" : `estimated, ±${Math.max(0.1, error * 100).toFixed(1)}`;
}
