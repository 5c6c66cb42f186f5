import type { ComponentProps } from "preact";
import type { GunAndSlingerSheet } from "../../api/types";
import { Counter, Field, Group, Option, Stepper } from "../../parts/controls";
import { capitalised, isRepeat } from "../../parts/words";
import { LooksFields } from "../../sheets/Looks";
import { Lines } from "../../sheets/parts";
import type { MakerStep } from "../../table/board";

type Row = [name: string, rating: number];
/** A sheet being edited. `rows` are its stats as typed, which may be blank or repeat a name. */
type Sheet = GunAndSlingerSheet & { rows?: Row[] };
type Fields = MakerStep<Sheet>["Fields"];
type List =
  "runes" | "senses" | "words" | "agendas" | "abilities" | "trinkets" | "injuries" | "twisted";

const EXAMPLES: Record<List, string> = {
  runes: "Ember: I grow warm when somebody lies",
  senses: "I hear what the ground remembers",
  words: "Hush",
  agendas: "Get my brother's name off the gallows list",
  abilities: "Something that only you can do",
  trinkets: "A scarf that will not burn",
  injuries: "None",
  twisted: "My shadow lags",
};

// Our suggestions. The rules that we follow give these only owners and prices.
const ADVICE: Partial<Record<List, string>> = {
  runes: "Runes are the Gun's. We suggest one for each strange thing that it can do.",
  senses: "Senses are the Slinger's. We suggest things that they notice and nobody else can.",
  words: "Words are the Slinger's too. We suggest that each makes something happen.",
  agendas:
    "We suggest what they want badly enough to make trouble. With no Maestro, leaning into one earns braids.",
};

/** Edits some of a sheet's lists. */
function Lists({ lists, sheet, change, t }: ComponentProps<Fields> & { lists: List[] }) {
  return lists.map((list) => (
    <div key={list}>
      <Lines
        label={t(list === "twisted" ? "Changed by the Twist" : capitalised(list))}
        hint={EXAMPLES[list]}
        lines={sheet[list]}
        onChange={(lines) => change({ [list]: lines })}
      />
      {ADVICE[list] && <small class="soft">{t(ADVICE[list])}</small>}
    </div>
  ));
}

const Name: Fields = ({ seat, sheet, change, t }) => (
  <>
    <Field
      label={t(seat === "gun" ? "What do they call the Gun?" : "What is the Slinger's name?")}
      hint={seat === "gun" ? "Old Patience" : "Ione Varga"}
      longest={200}
      value={sheet.name}
      onChange={(name) => change({ name })}
    />
    <LooksFields sheet={sheet} change={change} />
    <small class="soft">
      The GUN&amp;SLINGER book has the full way to make a character. Copy yours in, or invent one.
    </small>
  </>
);

const NO_STATS: Row[] = [2, 1, 0].map((rating) => ["", rating]);
const DUPLICATE_NAME = "Give each stat a name of its own.";
const isDuplicate = (rows: Row[], at: number) =>
  isRepeat(
    rows.map(([name]) => name),
    at,
  );

const Stats: Fields = ({ sheet, change }) => {
  const written = Object.entries(sheet.stats);
  const rows = sheet.rows ?? (written.length ? written : NO_STATS);
  const shown: Row[] = rows.at(-1)?.[0] ? [...rows, ["", 0]] : rows;
  function write(at: number, row: Row) {
    const rows = shown.map((old, index) => (index === at ? row : old));
    change({ rows, stats: Object.fromEntries(rows.filter(([name]) => name.trim())) });
  }
  return (
    <>
      <small class="soft">A stat that fits what you are doing adds to what you pay.</small>
      {shown.map(([name, rating], at) => (
        <div class="row" key={at}>
          <Field
            bare
            label={`Stat ${at + 1}`}
            hint={["Nerve", "Wits", "Charm"][at] ?? "Another"}
            longest={200}
            value={name}
            fault={isDuplicate(shown, at) && DUPLICATE_NAME}
            onChange={(name) => write(at, [name, rating])}
          />
          <Stepper
            label={`Stat ${at + 1} rating`}
            low={0}
            high={3}
            value={rating}
            onChange={(n) => write(at, [name, n])}
          />
        </div>
      ))}
    </>
  );
};

const Strange: Fields = (props) => (
  <>
    <Lists {...props} lists={props.seat === "gun" ? ["runes"] : ["senses", "words"]} />
    <small class="soft">Afterwards, tap any of these on your sheet to give it a power.</small>
  </>
);

const Harm: Fields = (props) => {
  const { seat, sheet, change, t } = props;
  return (
    <>
      {seat === "slinger" ? (
        <>
          <Counter
            label={t("Scrapes")}
            value={sheet.scrapes}
            onChange={(scrapes) => change({ scrapes })}
          />
          <Counter
            label={t("Scrape boxes")}
            value={sheet.scrape_capacity}
            onChange={(n) => change({ scrape_capacity: n })}
          />
        </>
      ) : (
        <Group label={t("Connection")} layout="choices">
          {(["limited", "complex", "substantial"] as const).map((connection) => (
            <Option
              key={connection}
              chosen={sheet.connection === connection}
              onClick={() => change({ connection })}
            >
              {capitalised(connection)}
            </Option>
          ))}
        </Group>
      )}
      <Lists {...props} lists={["injuries"]} />
    </>
  );
};

const Twist: Fields = ({ seat, sheet, change, t }) => (
  <>
    <Counter label="Marks" value={sheet.twist_marks} onChange={(n) => change({ twist_marks: n })} />
    <Counter
      label="Permanent marks"
      value={sheet.twist_permanent}
      onChange={(n) => change({ twist_permanent: n })}
    />
    <Counter
      label="Capacity"
      value={sheet.twist_capacity}
      onChange={(n) => change({ twist_capacity: n })}
    />
    <Lists {...{ seat, sheet, change, t }} lists={["twisted"]} />
  </>
);

/** The steps for making or editing a Gun & Slinger character. */
export const maker: MakerStep<Sheet>[] = [
  {
    id: "name",
    title: "A name",
    Fields: Name,
    unfinished: ({ name }) => !name.trim() && "Give them a name.",
  },
  {
    id: "stats",
    title: "What you are good at",
    Fields: Stats,
    unfinished: ({ rows = [] }) => rows.some((_, at) => isDuplicate(rows, at)) && DUPLICATE_NAME,
  },
  { id: "weird", title: "What is strange about you", Fields: Strange },
  {
    id: "wants",
    title: "What you want, and what you carry",
    Fields: (props) => <Lists {...props} lists={["agendas", "trinkets", "abilities"]} />,
  },
  { id: "harm", title: "How you are holding up", Fields: Harm, later: true },
  { id: "twist", title: "The Twist", Fields: Twist, later: true },
];
