import "./Gauge.css";
import { useId } from "preact/hooks";
import { polar, starPath, times } from "../../parts/art/geometry";

const HIGHEST_TOTAL = 25;

/** Returns a total's angle in degrees from upright: the middle of its step of the half circle. */
const angle = (total: number) => -90 + ((total + 0.5) * 180) / (HIGHEST_TOTAL + 1);
/** Returns the x and y of a total's place on the dial, `radius` from the centre. */
const point = (total: number, radius: number) => polar(angle(total), radius);
const tick = (total: number) => `M${point(total, 108)}L${point(total, 103)}`;

interface Props {
  /** The lowest total that succeeds. */
  need: number;
  /** The highest total that succeeds, which is a pure success. */
  pure: number;
  /** The total paid, or null until the cards are turned over. */
  total: number | null;
  /** A word or two under the total. */
  reading: string;
}

/** Draws the blind pay dial: pale below the difficulty, green up to a star, darkest past it. */
export function Gauge({ need, pure, total, reading }: Props) {
  const turn = angle(Math.min(Math.max(total ?? 0, 0), HIGHEST_TOTAL));
  const label = [
    total === null ? "No total yet" : `Total ${total}`,
    reading,
    need < pure ? `Success is ${need} to ${pure}` : `Success is exactly ${pure}`,
  ];
  return (
    <svg
      class="gauge"
      viewBox="-170 -170 340 194"
      role="img"
      aria-label={label.filter(Boolean).join(". ")}
    >
      <path class="gauge-case" d="M-164 12V0a164 164 0 0 1 328 0v12q0 7-7 7H-157q-7 0-7-7Z" />
      <path class="gauge-rim" d="M-165 12V0a165 165 0 0 1 330 0v12q0 8-8 8H-157q-8 0-8-8Z" />
      <Band kind="short" from={0} to={need - 1} word="SHORT" />
      <Band kind="success" from={need} to={pure - 1} word="SUCCESS" />
      <Band kind="pure" from={pure} to={pure} />
      <Band kind="bust" from={pure + 1} to={HIGHEST_TOTAL} word="BUST" />
      <path d={starPath(5, 7, 3)} transform={`translate(${point(pure, 120)})`} />
      <path class="gauge-ticks" d={times(pure + 1, tick).join("")} />
      <Mark total={0} />
      {/* Next to either end, the number stands a little off its tick to clear its neighbour. */}
      {need < pure && <Mark total={need} at={Math.min(Math.max(need, 1.2), pure - 1.4)} />}
      <Mark total={pure} />
      <path class="gauge-needle" d="M-10-70 0-110 10-70Z" style={{ rotate: `${turn}deg` }} />
      <path d="M-78 15V0a78 78 0 0 1 156 0v15Z" />
      <path class="gauge-hub-line" d="M-73 15V0a73 73 0 0 1 146 0v15" />
      <text class="gauge-total" y="-14">
        {total ?? "?"}
      </text>
      <Reading text={reading} />
    </svg>
  );
}

/** Draws the coloured arc that covers the totals `from` to `to`, inclusive. */
function Band({ kind, from, to, word }: { kind: string; from: number; to: number; word?: string }) {
  const id = useId();
  const steps = to - from + 1;
  if (steps < 1) return null;
  const start = (radius: number) => point(from - 0.5, radius);
  const end = (radius: number) => point(to + 0.5, radius);
  const arc = (radius: number) => `M${start(radius)}A${radius} ${radius} 0 0 1 ${end(radius)}`;
  return (
    <g class={`gauge-band gauge-${kind}`}>
      <path d={`${arc(132)}L${end(108)}A108 108 0 0 0 ${start(108)}Z`} />
      {/* A letter takes most of a step; a band too narrow for its word goes bare. */}
      {word && word.length * 0.85 <= steps && (
        <>
          <defs>
            <path id={id} d={arc(115.5)} />
          </defs>
          <text>
            <textPath href={`#${id}`} startOffset="50%">
              {word}
            </textPath>
          </text>
        </>
      )}
    </g>
  );
}

/** Draws a long tick at `total`, with its number placed at `at`. */
function Mark({ total, at = total }: { total: number; at?: number }) {
  const [x, y] = point(at, 145);
  return (
    <>
      <path class="gauge-ticks" d={`M${point(total, 108)}L${point(total, 98)}`} />
      <text x={x} y={y + 5}>
        {total}
      </text>
    </>
  );
}

const READING = { width: 136, size: 14, letters: 15 };

/** Draws the words under the total. SVG text cannot wrap, so long ones shrink to fit the hub. */
function Reading({ text }: { text: string }) {
  const scale = Math.min(1, READING.letters / text.length);
  return (
    <text
      class="gauge-reading"
      y="6"
      font-size={READING.size * scale}
      textLength={scale < 1 ? READING.width : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}
