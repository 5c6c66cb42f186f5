import "./Stage.css";
import type { ComponentChildren } from "preact";
import { Moment } from "../moments/Moment";
import { Dock } from "../moves/Dock";
import { later } from "../parts/later";
import { Backdrop, Scenery, type Setting } from "../scene/Scenery";
import { Telling } from "../scene/Telling";
import { useTable } from "../table/context";

const Television = later(() => import("../scene/Television").then((it) => it.Television));

interface Props extends Setting {
  /** The seats across the table. */
  top: ComponentChildren;
  /** The cards in play. While there are none, the scene has their place. */
  play: ComponentChildren;
  hand?: ComponentChildren;
  /** What is shown beside the hand, even while the hand is hidden. */
  byTheHand?: ComponentChildren;
  /** What a phone keeps in sight of the viewer's own character. */
  own?: ComponentChildren;
  /** This area and the three below are shown only on a wide screen, where it has the posters. */
  right?: ComponentChildren;
  left?: ComponentChildren;
  nearLeft?: ComponentChildren;
  nearRight?: ComponentChildren;
}

/**
 * Lays out a board's areas on the table, with the viewer at the bottom. On a phone, what is read
 * goes on the felt, and what is tapped goes in the dock below it.
 */
export function Stage(props: Props) {
  const { top, play, caption, posters, hand, byTheHand, own } = props;
  const { view, wide, tv } = useTable();
  const AtRest = view.adventure ? Telling : Scenery;
  if (tv) return <Television play={play} caption={caption} posters={posters} />;
  const across = <div class="across">{top}</div>;
  const centre = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a short screen it scrolls.
    <section class="centre" aria-label="On the table" tabIndex={0}>
      {play || <AtRest caption={caption} posters={wide ? undefined : posters} />}
    </section>
  );
  if (!wide) {
    return (
      <>
        <div class="look">
          <div class="felt cloth">
            <Backdrop />
            {across}
            {centre}
            {byTheHand}
            <Moment place="felt" />
          </div>
          {own && (
            <section class="own paper" aria-label="Your character">
              {own}
            </section>
          )}
        </div>
        <Dock key="dock" hand={hand} />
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
      <div class="flank left">{props.left}</div>
      <div class="flank right">
        {props.right}
        {posters && <div class="posters">{posters.drawn}</div>}
      </div>
      {centre}
      <Moment place="felt" />
      <div class="near">
        {hand}
        {byTheHand}
      </div>
      <div class="near-left">{props.nearLeft}</div>
      <Dock key="dock" />
      <div class="near-right">{props.nearRight}</div>
    </>
  );
}
