import "./print.css";
import { Main } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Reference } from "../parts/Reference";
import { useTable } from "../table/context";

/** The page to print for play in person: each sheet, and a folding name stand for each seat. */
export function PrintPage() {
  const { id, view, board } = useTable();
  const { Sheet, crest } = board;
  return (
    <Reference
      title={view.name}
      tools={
        <div class="row">
          <a class="quiet" href={`/t/${id}`}>
            Back to the table
          </a>
          <Main onClick={print}>Print</Main>
        </div>
      }
    >
      <p class="soft">Cut along the solid lines. Fold each name stand along its dashed one.</p>
      <div class="cut-outs">
        {Object.entries(view.sheets).map(([seat, sheet]) => (
          <article key={seat} class="sheet cut-out">
            <Sheet seat={seat} sheet={sheet} still />
          </article>
        ))}
        {view.seats.map(({ id, name, player }) => (
          <div key={id} class="name-stand">
            {[true, false].map((back) => (
              <div key={`${back}`} aria-hidden={back}>
                <Icon name={crest(id)} />
                <span class="display">{name}</span>
                <small>{player}</small>
              </div>
            ))}
          </div>
        ))}
      </div>
    </Reference>
  );
}
