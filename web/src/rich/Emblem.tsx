import type { LoreEntry } from "../api/types";
import { Icon, type IconName } from "../parts/Icon";
import { Clock } from "./Clock";
import { Picture } from "./Picture";

/** The icon, and the singular and plural label, of each kind of index card. */
export const KINDS: Record<LoreEntry["kind"], [icon: IconName, one: string, many: string]> = {
  person: ["people", "Person", "People"],
  place: ["place", "Place", "Places"],
  thing: ["star", "Thing", "Things"],
  scene: ["table", "Scene", "Scenes"],
  thread: ["thread", "Thread", "Threads"],
  handout: ["sheet", "Handout", "Handouts"],
  clock: ["clock", "Clock", "Clocks"],
  fact: ["book", "Fact", "Facts"],
};

/** Draws an index card's thumbnail: its clock, or else its kind's icon and any picture. */
export function Emblem({ card: { kind, size, filled, picture } }: { card: LoreEntry }) {
  return (
    <span class="emblem-of">
      {size ? <Clock size={size} filled={filled} /> : <Icon name={KINDS[kind][0]} />}
      {picture && !size && <Picture picture={picture} alt="" small />}
    </span>
  );
}
