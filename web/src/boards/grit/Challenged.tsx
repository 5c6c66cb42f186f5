/** The House's controls for answering a challenge. Each follows whichever player is chosen. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pick, GritView as View, Words } from "../../api/types";
import { SlotInput } from "../../moves/Slots";
import { Quiet } from "../../parts/controls";
import type { SlotProps } from "../../table/board";
import { nameOf, useTable } from "../../table/context";
import type { Draft } from "../../table/draft";
import { InjuryCount } from "./Posse";

/** Returns the waiting challenge of the player chosen in a draft, if they have one. */
function useChallenge({ args }: Draft) {
  return useTable<View>().view.scene.challenges.find(({ player }) => player === args.player);
}

/** Asks which player draws. If that is known it is one line, so a phone has room for the rest. */
export function Who(props: SlotProps) {
  const { view } = useTable<View>();
  const player = props.draft.args.player as string | undefined;
  const [choosing, setChoosing] = useState(!player);
  const [first, second] = view.scene.challenges;
  if (props.bare && !second && first && first.player === player) return null;
  function choose(chosen: unknown) {
    props.onChange(chosen);
    setChoosing(false);
  }
  if (choosing || !player) return <SlotInput {...props} onChange={choose} />;
  return (
    <div class="row drawing-for">
      <b class="clip">{nameOf(view, player)}</b>
      <InjuryCount injuries={view.sheets[player]?.injuries ?? []} />
      {(props.slot as Pick).choices.length > 1 && (
        <Quiet onClick={() => setChoosing(true)}>Somebody else</Quiet>
      )}
    </div>
  );
}

/** Asks for the Trait, and resets it to the challenge's when the player or challenge changes. */
export function Trait(props: SlotProps) {
  const asked = useChallenge(props.draft);
  const wanted = `${props.draft.args.player}/${asked?.trait}`;
  const before = useRef(wanted);
  useLayoutEffect(() => {
    if (wanted !== before.current) props.onChange(asked?.trait);
    before.current = wanted;
  }, [wanted]);
  return <SlotInput {...props} />;
}

/**
 * Asks what is at stake. Its placeholder is the challenge's text, which an empty box stands for.
 */
export function Stake({ slot, ...props }: SlotProps) {
  const words = slot as Words;
  const asked = useChallenge(props.draft);
  const hint = asked?.text || words.hint;
  if (props.bare && asked && !props.draft.args.text) return null;
  return <SlotInput slot={{ ...words, hint }} {...props} />;
}
