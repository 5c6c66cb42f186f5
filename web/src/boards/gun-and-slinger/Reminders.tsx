import { useAttempt } from "../../api/hooks";
import type { GunAndSlingerView as View } from "../../api/types";
import { JOKER } from "../../parts/cards";
import { InlineCard } from "../../parts/InlineCard";
import { Slip } from "../../parts/Slip";
import { useTerms } from "../../parts/terms";
import { MoveButton } from "../../table/Acts";
import { can, useTable } from "../../table/context";

/** Shows a slip for each joker or face card that awaits a follow-up, and one for a separation. */
export function Reminders() {
  const { view, beside, line } = useTable<View>();
  const { attempt } = useAttempt();
  const t = useTerms();
  const { reminders, separated } = view.scene;
  // A phone needs the room for the cards in play.
  if ((view.pending && !beside) || view.scene.closing) return null;
  // A joker may stand for a long time, so it gives way to a face card.
  const jokers = reminders.filter(({ card }) => card === JOKER);
  const inOrder = [...reminders.filter(({ card }) => card !== JOKER).toReversed(), ...jokers];
  const letPass = (card: string) => attempt(() => line.send("follow_up", { card, how: "dismiss" }));
  return (
    <>
      {inOrder.map(({ card, text, how, words }) => (
        <Slip
          key={card}
          class="reminder"
          onClose={can(view, "follow_up") ? () => letPass(card) : undefined}
        >
          <p>
            <InlineCard card={card} /> {text}.
          </p>
          <MoveButton verb="follow_up" args={{ card, how, text: words }} label="Follow up" />
        </Slip>
      ))}
      {separated && (
        <Slip class="reminder">
          <p>{t("Gun and Slinger are separated.")}</p>
          <MoveButton verb="reunite" label="Reunite" />
        </Slip>
      )}
    </>
  );
}
