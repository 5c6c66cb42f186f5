import type { IconName } from "../../parts/Icon";

export const crest = (seat: string | null): IconName =>
  seat === "gun" ? "gun" : seat === "slinger" ? "hat" : "eye";
