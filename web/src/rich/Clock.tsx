import "./rich.css";
import { times } from "../parts/art/geometry";

const edge = (turn: number) =>
  `${Math.sin(turn * 2 * Math.PI) * 22} ${-Math.cos(turn * 2 * Math.PI) * 22}`;

/** Draws a progress clock: a circle of `size` segments, of which `filled` are shaded. */
export function Clock({ size, filled }: { size: number; filled: number | null }) {
  return (
    <svg class="clock" viewBox="-24 -24 48 48" role="img" aria-label={`${filled} of ${size}`}>
      {times(size, (at) => (
        <path
          key={at}
          class={at < (filled ?? 0) ? "filled" : undefined}
          d={`M0 0L${edge(at / size)}A22 22 0 0 1 ${edge((at + 1) / size)}Z`}
        />
      ))}
    </svg>
  );
}
