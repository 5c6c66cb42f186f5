import { useState } from "preact/hooks";
import { Stepper } from "../parts/controls";
import { Clock } from "../rich/Clock";

interface Props {
  size: number;
  filled: number;
  /** Moves the clock, and resolves once the server answers. Without it, the clock is read-only. */
  onTick?: (by: number) => Promise<void>;
}

/** Draws a large clock. It shows each tap at once, so nobody taps again for a slow answer. */
export function ClockFace({ size, filled, onTick }: Props) {
  const [ahead, setAhead] = useState({ ticks: 0, filled });
  const shown = ahead.ticks ? ahead.filled : filled;

  async function tick(to: number) {
    setAhead(({ ticks }) => ({ ticks: ticks + 1, filled: to }));
    await onTick?.(to - shown);
    setAhead((now) => ({ ...now, ticks: now.ticks - 1 }));
  }

  return (
    <div class="row centred big-clock">
      <Clock size={size} filled={shown} />
      {onTick && (
        <Stepper label="Segments filled" value={shown} low={0} high={size} onChange={tick} />
      )}
    </div>
  );
}
