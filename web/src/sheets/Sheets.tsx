import "./sheets.css";
import { Quiet } from "../parts/controls";
import { Acts } from "../table/Acts";
import { mayEdit, useTable } from "../table/context";
import { Looks } from "./Looks";

/** The tab that shows every sheet, starting with seat `first`'s, or else the viewer's own. */
export function Sheets({ first }: { first: string | null }) {
  const { view, board, show } = useTable();
  const { Sheet } = board;
  const top = first ?? view.seat;
  const sheets = Object.entries(view.sheets).sort(
    ([a], [b]) => Number(b === top) - Number(a === top),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section key={top} class="leaf stack" aria-label="Character sheets" tabIndex={0}>
      {!sheets.length && <p class="soft centred">Nobody has ridden in yet. Send the invite.</p>}
      {sheets.map(([seat, sheet]) => (
        <article key={seat} class="sheet">
          <Sheet seat={seat} sheet={sheet} />
          <Looks seat={seat} sheet={sheet} />
          <div class="wrap centred">
            <Acts on={["sheet", seat === view.seat ? "own_sheet" : "other_sheet"]} seat={seat} />
          </div>
          {mayEdit(view, seat) && (
            <div class="wrap centred">
              <Quiet onClick={() => show({ is: "character", who: seat })}>Edit</Quiet>
              <Quiet onClick={() => show({ is: "picture", of: seat })}>Portrait</Quiet>
              {seat === view.seat && <Quiet onClick={() => show({ is: "welcome" })}>Remake</Quiet>}
            </div>
          )}
        </article>
      ))}
      {board.Shared && <board.Shared />}
      <div class="wrap centred">
        <Acts on={["sheets"]} />
      </div>
    </section>
  );
}
