import { Fan } from "../moves/Fan";
import cover from "../parts/art/lamp.svg";
import { Card } from "../parts/Card";
import { Piles, Plate } from "../parts/pieces";
import { count } from "../parts/words";
import { SheetTitle } from "../sheets/parts";
import type { Board } from "../table/board";
import { myHand, useTable } from "../table/context";
import { Presence } from "../table/Presence";
import { Stage } from "./Stage";

function Felt() {
  const { view, show } = useTable();
  const { table } = view.zones;
  const others = view.seats.filter(({ id }) => id !== view.seat);
  return (
    <Stage
      top={others.map(({ id, name, player }) => (
        <div key={id} class="seat" data-zone={`hand:${id}`}>
          <Plate
            crest="hat"
            name={name}
            note={player ? count(view.zones[`hand:${id}`]?.count ?? 0, "card") : "Empty seat"}
            waiting={view.waiting_on.includes(id)}
          >
            <Presence seat={id} />
          </Plate>
        </div>
      ))}
      play={
        <>
          <Piles zones={view.zones} onOpen={() => show({ is: "deck" })} />
          <div class="card-choices" data-zone="table">
            {table?.cards?.map((card, at) => (
              <Card key={at} card={card} />
            ))}
          </div>
        </>
      }
      hand={myHand(view).length > 0 && <Fan />}
    />
  );
}

/** The board for a game that has none of its own. It draws only seats, piles and cards. */
export const plain: Board = {
  title: "A card game",
  blurb: "",
  seating: "",
  cover,
  emblem: "chip",
  crest: () => "hat",
  role: () => "",
  solo: { seats: [], partners: [], options: {} },
  alone: { newcomer: "", partners: [] },
  Felt,
  controls: {},
  Sheet: ({ sheet }) => <SheetTitle name={sheet.name}>{null}</SheetTitle>,
  maker: async () => [],
  blank: {},
};
