import type { Offer } from "../api/types";
import { Line } from "../parts/controls";
import { Panel, Section } from "../parts/Panel";
import { sceneOf } from "../scenes";
import { useTable } from "../table/context";

/** These have a place of their own on the screen. */
const ELSEWHERE = new Set(
  `say edit_sheet take_character undo approve_undo refuse_undo pause resume change_rules write_notes add_limit
  remove_limit add_fact remove_fact add_npc remove_npc describe_thing`.split(/\s+/),
);

const LAST_WORD = "cancel decree flip deal_cards give_card discard_cards reshuffle set_counter";

/** Every move that this seat has, and for each one that is shut, why. */
export function Drawer() {
  const { view, show, dismiss } = useTable();
  const offers = view.offers.filter((offer) => !ELSEWHERE.has(offer.verb));
  const open = offers.filter((offer) => offer.enabled);
  const shut = offers.filter((offer) => !offer.enabled);
  const shelves = Object.entries({
    ...sceneOf(view).shelves,
    "The story": "set_scene whisper",
    "By hand": LAST_WORD,
  }).map(([title, verbs]) => ({
    title,
    offers: open.filter((offer) => verbs.split(" ").includes(offer.verb)),
  }));
  const loose = open.filter((offer) => !shelves.some((shelf) => shelf.offers.includes(offer)));

  const row = ({ verb, label, reason }: Offer) => (
    <Line key={verb} off={reason !== null} note={reason} onClick={() => show({ is: "move", verb })}>
      {label}
    </Line>
  );

  return (
    <Panel title="Every move" onClose={dismiss}>
      {[{ title: "Now", offers: loose }, ...shelves].map(
        ({ title, offers }) =>
          offers.length > 0 && (
            <Section key={title} title={title}>
              <div class="shelf">{offers.map(row)}</div>
            </Section>
          ),
      )}
      {Boolean(view.zones.discard?.count) && (
        <Line icon="table" onClick={() => show({ is: "discards" })}>
          Look through the discards
        </Line>
      )}
      {shut.length > 0 && (
        <details>
          <summary class="line">Not now, and why ({shut.length})</summary>
          {shut.map(row)}
        </details>
      )}
    </Panel>
  );
}
