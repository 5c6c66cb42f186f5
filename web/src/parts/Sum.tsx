/** Lays out a sum of cards and modifiers as an equation. */

import "./Sum.css";
import { type ComponentChildren, Fragment } from "preact";
import type { Sum as Worked } from "../api/types";
import { Icon } from "./Icon";
import { Stack } from "./pieces";
import { classes, signed } from "./words";

/** Draws one term of a sum: its cards or token, its value and its label. */
export function Term(props: {
  value?: ComponentChildren;
  label: string;
  children: ComponentChildren;
}) {
  return (
    <div class="term">
      {props.children}
      <b>{props.value ?? " "}</b>
      <small class="clip">{props.label}</small>
    </div>
  );
}

/** Draws the operator between two terms. */
export const Op = ({ sign }: { sign: string }) => <span class="op">{sign}</span>;

/** Lists small additions one above another, where a row of coins would not fit. */
export function Ledger({ terms }: { terms: { label: string; value: number | string }[] }) {
  if (!terms.length) return null;
  return (
    <ul class="ledger">
      {terms.map(({ label, value }, at) => (
        <li key={at}>
          <b>{typeof value === "number" ? signed(value) : value}</b>{" "}
          <span class="clip">{label}</span>
        </li>
      ))}
    </ul>
  );
}

const MOST_IN_A_ROW = 3;

/** Draws a sum that the server worked out. `open` leaves out the total and the verdict. */
export function Sum({ sum, open }: { sum: Worked; open?: boolean }) {
  // A long sum keeps the cards that it starts with in the row, and lists the rest.
  const leading = sum.terms.findIndex(({ cards }, at) => !cards.length || at === MOST_IN_A_ROW);
  const inARow = sum.terms.length <= MOST_IN_A_ROW ? MOST_IN_A_ROW : open ? leading : 1;
  return (
    <div class="sum" data-zone="table">
      {sum.terms.slice(0, inARow).map(({ label, value, cards }, index) => (
        <Fragment key={index + label + cards}>
          {index > 0 && <Op sign="+" />}
          <Term value={value < 0 ? signed(value) : value} label={label}>
            {cards.length ? <Stack cards={cards} /> : <span class="coin">{signed(value)}</span>}
          </Term>
        </Fragment>
      ))}
      <Ledger terms={sum.terms.slice(inARow)} />
      {!open && (
        <>
          <Op sign="=" />
          <div class="term verdict">
            <span class={classes("total", !sum.good && "short")}>
              {sum.total}
              <Icon name={sum.good ? "tick" : "cross"} class="tick" />
            </span>
            <b>{sum.verdict}</b>
          </div>
        </>
      )}
    </div>
  );
}
