import type { GritOdds, GritView as View } from "../../api/types";
import { percent } from "../../hints/chance";
import { useOdds } from "../../hints/hints";
import { Group, Option } from "../../parts/controls";
import type { SlotProps } from "../../table/board";
import { useTable } from "../../table/context";
import { choicesOf } from "../../table/draft";

/** Offers the difficulties, each with the player's chance for the Trait and injuries chosen. */
export function Difficulty({ slot, draft, onChange, bare }: SlotProps) {
  const { view } = useTable<View>();
  const { cells = [] } = useOdds<GritOdds>(true)?.table ?? {};
  const { player, trait, difficulty, injuries } = draft.args;
  const traits = view.sheets[player as string]?.traits;
  const rating = traits?.find(({ name }) => name === trait)?.rating ?? 0;
  const hurts = Math.min(
    (injuries as string[]).length,
    Math.max(...cells.map((cell) => cell.injuries)),
  );
  const chance = (wanted: unknown) =>
    cells.find(
      (cell) => cell.difficulty === wanted && cell.trait === rating && cell.injuries === hurts,
    )?.win;
  return (
    <Group label={slot.label} bare={bare} layout="difficulties">
      {choicesOf(slot, draft.args).map(({ value, label, note }) => {
        const win = chance(value);
        return (
          <Option
            key={value}
            chosen={value === difficulty}
            note={win ? `They win ${percent(win)}` : note}
            onClick={() => onChange(value)}
          >
            {label}
          </Option>
        );
      })}
    </Group>
  );
}
