import "./Stage.css";
import type { ComponentChildren } from "preact";
import { Moment } from "../moments/Moment";
import { Dock } from "../moves/Dock";
import { useTable } from "../table/context";
import { Backdrop, Pinned } from "./Staged";

interface Props {
  /** The seats across the table. */
  top: ComponentChildren;
  centre: ComponentChildren;
  hand?: ComponentChildren;
  /** What is shown beside the hand, even while the hand is hidden. */
  byTheHand?: ComponentChildren;
  /** This area and the three below are shown only on a wide screen. */
  left?: ComponentChildren;
  right?: ComponentChildren;
  nearLeft?: ComponentChildren;
  nearRight?: ComponentChildren;
}

/**
 * Lays out a board's areas on the table, with the viewer at the bottom. On a phone, what is read
 * goes on the felt, and what is tapped goes in the dock below it.
 */
export function Stage(props: Props) {
  const { top, centre, hand, byTheHand, left, right, nearLeft, nearRight } = props;
  const { view, wide } = useTable();
  const across = <div class="across">{top}</div>;
  const middle = (
    <>
      {!view.pending && <Pinned />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen it scrolls. */}
      <section class="centre" aria-label="On the table" tabIndex={0}>
        {centre}
      </section>
    </>
  );
  if (!wide) {
    return (
      <>
        <div class="felt cloth">
          <Backdrop />
          {across}
          {middle}
          <Moment place="felt" />
        </div>
        <Dock key="dock" hand={hand} onTheRail={byTheHand} />
      </>
    );
  }
  return (
    <>
      <div class="oval">
        <div class="felt">
          <Backdrop />
        </div>
      </div>
      {across}
      <div class="flank left">{left}</div>
      <div class="flank right">{right}</div>
      <div class="middle">{middle}</div>
      <Moment place="felt" />
      <div class="near">
        {hand}
        {byTheHand}
      </div>
      <div class="near-left">{nearLeft}</div>
      <Dock key="dock" />
      <div class="near-right">{nearRight}</div>
    </>
  );
}
