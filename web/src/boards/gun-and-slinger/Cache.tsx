import type { GunAndSlingerView as View } from "../../api/types";
import { Tappable } from "../../parts/controls";
import { Icon } from "../../parts/Icon";
import { Stack } from "../../parts/pieces";
import { useTable } from "../../table/context";
import { useMove } from "../../table/useMove";

/** Shows the viewer's cached pairs. A tap chooses the pair to pay with. */
export function Cache() {
  const { view } = useTable<View>();
  const { draft, choose } = useMove();
  const zone = `cache:${view.seat}`;
  const { pairs } = view.scene;
  const paying = draft?.offer.verb === "pay" || draft?.offer.verb === "ask_for_help";
  const chosen = paying && pairs.find(({ rank }) => rank === draft.args.rank);

  return (
    <section class="mat" data-zone={zone} aria-label="Your cache">
      <h2 class="cap">Your cache</h2>
      <div class="wrap centred" style={{ "--pairs": Math.max(3, Math.min(4, pairs.length)) }}>
        {!pairs.length && (
          <small class="soft">
            Pairs wait here, face down to the others, until you pay with them.
          </small>
        )}
        {pairs.map((pair) => (
          <Tappable
            key={pair.cards.join()}
            class="cached"
            pressed={pair === chosen}
            onClick={paying && (() => choose("rank", pair.rank))}
          >
            <Stack cards={pair.cards} plain />
            <small>{pair.name}</small>
            {pair === chosen && <Icon name="tick" class="tick" />}
          </Tappable>
        ))}
      </div>
    </section>
  );
}
