import "./odds.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/hooks";
import { call } from "../api/http";
import type { Chance, CostOdds, HandCounts, NarrationTable } from "../api/types";
import { margin } from "../hints/chance";
import { JOKERS_IN_A_DECK } from "../parts/cards";
import { Alarm, Counter } from "../parts/controls";
import { Reference } from "../parts/Reference";
import { capitalised } from "../parts/words";
import { Chart } from "./Chart";

/** The page at /odds, with calculators for both games. */
export function OddsPage() {
  return (
    <Reference title="The Odds">
      <div class="questions">
        <Narration />
        <Costs />
        <Hands />
      </div>
    </Reference>
  );
}

/** A query parameter that the reader sets with a stepper. */
type Dial = [name: string, label: string, start: number, low: number, high: number];

const DECK_DIALS: Dial[] = [
  ["decks", "Decks", 2, 1, 2],
  ["jokers", "Jokers", 4, 0, 4],
];

interface Props<T> {
  title: string;
  route: string;
  dials: Dial[];
  children: (answer: T) => ComponentChildren;
}

/** Shows a stepper for each dial, fetches `/odds/ROUTE` with their values, and draws the answer. */
function Calculator<T>({ title, route, dials, children }: Props<T>) {
  const [set, setSet] = useState(Object.fromEntries(dials.map(([name, , start]) => [name, start])));
  const query = Object.entries(set)
    .map((pair) => pair.join("="))
    .join("&");
  const { data, error, current } = useFetched(query, () => call<T>(`/odds/${route}?${query}`));
  return (
    <section class="stack" aria-busy={!current}>
      <h2>{title}</h2>
      <div class="lines">
        {dials.map(([name, label, start, low, high]) => (
          <Counter
            key={name}
            label={label}
            low={low}
            high={name === "jokers" ? JOKERS_IN_A_DECK * (set.decks ?? 1) : high}
            value={set[name] ?? start}
            onChange={(to) =>
              setSet({
                ...set,
                [name]: to,
                ...(name === "decks" && { jokers: JOKERS_IN_A_DECK * to }),
              })
            }
          />
        ))}
      </div>
      <Alarm>{current && error}</Alarm>
      <p class="soft working" role="status">
        {!current && "Dealing a great many hands…"}
      </p>
      {data && <div class={current ? "stack" : "stack outdated"}>{children(data)}</div>}
    </section>
  );
}

/** States the widest margin of error among some chances, and what they assume. */
function Footnote({ chances, assumes }: { chances: Chance[]; assumes: string }) {
  const widest = chances.reduce((a, b) => (b.error > a.error ? b : a));
  return (
    <small class="soft">
      {capitalised(margin(widest))}
      {widest.exact ? "" : " points at worst, 19 times in 20"}. {assumes}
    </small>
  );
}

const Narration = () => (
  <Calculator<NarrationTable>
    title="Grit: the chance to narrate"
    route="grit"
    dials={[["injuries", "Injuries", 0, 0, 4], ...DECK_DIALS]}
  >
    {({ cells, assumes }) => (
      <>
        <Chart
          across="Difficulty"
          steps={[...new Set(cells.map(({ difficulty }) => capitalised(difficulty)))]}
          series={[3, 2, 1, 0].map((trait) => ({
            name: trait ? `Trait ${trait}` : "No Trait",
            chances: cells.filter((cell) => cell.trait === trait).map(({ win }) => win),
          }))}
        />
        <Footnote chances={cells.map(({ win }) => win)} assumes={assumes} />
      </>
    )}
  </Calculator>
);

const WAYS = { with_faces: "With faces", aided: "With aid", alone: "Alone", blind: "Blind pay" };

const Costs = () => (
  <Calculator<CostOdds>
    title="Gun & Slinger: how often a cost is met"
    route="gun-and-slinger"
    dials={[
      ["stat", "Stat", 0, 0, 3],
      ["hand_size", "Opening hand", 5, 3, 7],
    ]}
  >
    {({ costs, assumes }) => {
      const series = Object.entries(WAYS).map(([way, name]) => ({
        name,
        chances: costs.map((cost) => cost[way as keyof typeof WAYS]),
      }));
      return (
        <>
          <Chart across="Cost" steps={costs.map(({ cost }) => `${cost}`)} series={series} />
          <Footnote chances={series.flatMap(({ chances }) => chances)} assumes={assumes} />
        </>
      );
    }}
  </Calculator>
);

const Hands = () => (
  <Calculator<HandCounts>
    title="Grit: what the House holds"
    route="hands"
    dials={[["cards", "Cards", 7, 5, 8], ...DECK_DIALS]}
  >
    {({ counts, total }) => {
      const most = Math.max(...Object.values(counts));
      return (
        <>
          <table class="chart bars">
            <thead class="unseen">
              <tr>
                <th scope="col">Best hand</th>
                <th scope="col">Share</th>
              </tr>
            </thead>
            <tbody>
              {Object.entries(counts).map(([category, ways]) => (
                <tr key={category}>
                  <th scope="row">{capitalised(category.replaceAll("_", " "))}</th>
                  <td>
                    <i style={{ width: `${(ways / most) * 100}%` }} />
                    {Number(((ways / total) * 100).toPrecision(3))}%{" "}
                    <small class="soft">{ways.toLocaleString()}</small>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <small class="soft">
            Exact: all {total.toLocaleString()} hands, counted by their best five.
          </small>
        </>
      );
    }}
  </Calculator>
);
