import type { Chance } from "../api/types";
import { percent } from "../hints/chance";

interface Series {
  name: string;
  chances: Chance[];
}

interface Props {
  /** The title of the x axis. */
  across: string;
  /** The labels along the x axis. Each series has one chance for each. */
  steps: string[];
  series: Series[];
}

const BOX = { left: 40, top: 10, width: 340, height: 190 };
// Dashes as well as colours, so that the lines are told apart in greyscale.
const DASHES = ["", "8 4", "2 4", "12 3 2 3"];

/** Draws a line chart of chances, with the same figures in a table underneath. */
export function Chart({ across, steps, series }: Props) {
  const x = (step: number) => BOX.left + ((step + 0.5) * BOX.width) / steps.length;
  const y = (chance: number) => BOX.top + (1 - chance) * BOX.height;
  const every = Math.ceil(steps.length / 11);
  return (
    <div class="stack">
      <svg
        class="chart"
        viewBox="0 0 390 240"
        role="img"
        aria-label={`A chart of the chance by ${across}. The figures follow.`}
      >
        {[0, 0.25, 0.5, 0.75, 1].map((level) => (
          <g key={level}>
            <path class="grid" d={`M${BOX.left} ${y(level)}h${BOX.width}`} />
            <text x={BOX.left - 5} y={y(level) + 4} text-anchor="end">
              {level * 100}%
            </text>
          </g>
        ))}
        {steps.map(
          (step, at) =>
            at % every === 0 && (
              <text key={step} x={x(at)} y={y(0) + 16}>
                {step}
              </text>
            ),
        )}
        <text x={BOX.left + BOX.width / 2} y={y(0) + 34} font-weight="800">
          {across}
        </text>
        {series.map(({ name, chances }, at) => (
          <path
            key={name}
            class={`series series-${at}`}
            stroke-dasharray={DASHES[at]}
            d={`M${chances.map(({ value }, step) => `${x(step)} ${y(value)}`).join("L")}`}
          />
        ))}
      </svg>
      <ul class="wrap centred legend">
        {series.map(({ name }, at) => (
          <li key={name} class="row">
            <svg width="34" height="6" aria-hidden="true">
              <path class={`series series-${at}`} stroke-dasharray={DASHES[at]} d="M0 3h34" />
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <details open={steps.length < 6}>
        <summary class="line">The figures</summary>
        <table>
          <thead>
            <tr>
              {[across, ...series.map(({ name }) => name)].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {steps.map((step, at) => (
              <tr key={step}>
                <th scope="row">{step}</th>
                {series.map(({ name, chances }) => (
                  <td key={name}>{percent(chances[at] as Chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
