import type { LoreEntry } from "../api/types";
import { folded } from "../parts/folding";
import { KINDS } from "../rich/Emblem";

export interface CardGroup {
  title: string;
  cards: LoreEntry[];
}

/** Groups cards by kind and then by folder, in order. A folder named for its kind adds no words. */
export function groupsOf(cards: LoreEntry[]): CardGroup[] {
  return Object.entries(KINDS).flatMap(([kind, [, , many]]) => {
    const byTitle = new Map<string, LoreEntry[]>();
    for (const card of cards.filter((it) => it.kind === kind)) {
      const { folder } = card;
      const title = folder && folded(folder) !== folded(many) ? `${many} · ${folder}` : many;
      if (!byTitle.has(title)) byTitle.set(title, []);
      byTitle.get(title)?.push(card);
    }
    return [...byTitle].map(([title, cards]) => ({ title, cards }));
  });
}
