import type { IconName } from "../../parts/Icon";

/** Returns the icon that stands for a seat. */
export const crest = (seat: string | null): IconName =>
  seat === "gun" ? "gun" : seat === "slinger" ? "hat" : "eye";
