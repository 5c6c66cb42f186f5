import "./Fan.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../parts/Card";
import { Icon } from "../parts/Icon";
import { useTable } from "../table/context";
import { useMove } from "../table/useMove";

/** The narrowest strip of a card that may show, in pixels, since a thumb must hit it. */
const STRIP = 46;

interface Props {
  /** Returns a label to show above a card, where there is room. */
  tag?: (card: string, lifted: boolean) => ComponentChildren;
}

/** Draws the player's own hand. It breaks into rows before any card gets too thin to tap. */
export function Fan({ tag }: Props) {
  const { view } = useTable();
  const { hand, lifted, tap } = useMove();
  const [box, { width, height }] = useSize();

  const inOneRow = Math.min(height / 1.66, width - (hand.length - 1) * STRIP);
  const size = inOneRow >= 56 ? inOneRow : Math.max(48, (height - 8) / 2.22);
  const perRow = Math.max(1, Math.floor((width - size) / STRIP + 0.01) + 1);
  const rowLength = Math.ceil(hand.length / Math.ceil(hand.length / perRow));
  const rows = hand.flatMap((_, at) => (at % rowLength ? [] : [hand.slice(at, at + rowLength)]));
  const strip = Math.min(size * 0.74 + 12, (width - size) / Math.max(1, rowLength - 1));

  return (
    <section
      ref={box}
      class="hand"
      aria-label="Your hand"
      data-zone={`hand:${view.seat}`}
      style={{ "--w": `${size}px`, "--strip": `${strip}px`, "--bend": rows.length > 1 ? 0 : 1 }}
    >
      {width > 0 &&
        rows.map((row, line) => (
          <div class="fan" key={line}>
            {row.map((held, index) => {
              const up = lifted.includes(held);
              const word = (up || (strip >= 56 && line === 0)) && tag?.(held.card, up);
              return (
                <button
                  key={held.key}
                  type="button"
                  aria-pressed={up}
                  style={{ "--i": (index - (row.length - 1) / 2) * Math.min(1, 5 / row.length) }}
                  onClick={() => tap(held)}
                >
                  <Card card={held.card} plain={size < 60} />
                  {(up || word) && (
                    <span class={up ? "tag lit" : "tag"} aria-hidden="true">
                      {word || <Icon name="tick" />}
                    </span>
                  )}
                </button>
              );
            })}
          </div>
        ))}
    </section>
  );
}

function useSize() {
  const box = useRef<HTMLElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () =>
      setSize({
        width: element.clientWidth - 8,
        // The least height, so that a third row grows the box without growing the cards.
        height: Number.parseFloat(getComputedStyle(element).minHeight),
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, size] as const;
}
