/** The panel for making, changing or buying a power. */

import { useAttempt } from "../../api/hooks";
import type { Args, GunAndSlingerSheet, GunAndSlingerView as View } from "../../api/types";
import { useDraft } from "../../device/drafts";
import { Counter, Field, Group, Line, Main, Option, Quiet } from "../../parts/controls";
import { Panel, Section } from "../../parts/Panel";
import { useTerms } from "../../parts/terms";
import { capitalised } from "../../parts/words";
import { useForms, useTable } from "../../table/context";
import { usePowerKit } from "./kit";
import { type Kind, nameOfLine, powerOf } from "./lines";
import { changesFor, EFFECTS, hasAmount, lineOf, powerFrom, type Recipe, recipeOf } from "./recipe";

export interface BuilderArgs {
  /** The seat whose sheet gets the power. */
  who: string;
  /** The name of the line to change, if it is on the sheet already. */
  name?: string;
  /** The kind of line that is being bought with braids, if any. */
  buying?: Kind;
}

const SUITS = ["hearts", "diamonds", "spades", "clubs"];
const COSTS = {
  cards: "Cards discarded",
  twist: "Twist marks",
  braids: "Braids",
  scrapes: "The Slinger's scrapes",
};
/** Returns the kinds of line that a seat's sheet can have. */
const kindsFor = (who: string): Kind[] =>
  who === "gun" ? ["rune", "ability", "trinket"] : ["sense", "word", "ability", "trinket"];

/** Offers powers to start from, then a form that edits one and saves or buys it. */
export function Builder({ who, name, buying, sheet }: BuilderArgs & { sheet: GunAndSlingerSheet }) {
  const { line, dismiss, draftName } = useTable<View>();
  const t = useTerms();
  const draft = draftName(`power.${who}.${buying ?? name}`);
  const [kept, keep] = useDraft<Recipe>(draft);
  const [shop] = useForms(...(buying ? ["buy"] : []));
  const { attempt, error, setError } = useAttempt();
  const fixed = buying ?? lineOf(sheet, name)?.[0];
  const kinds = fixed ? [fixed] : kindsFor(who);
  const old = name === undefined ? undefined : powerOf(sheet, name);
  const recipe = kept ?? (old && recipeOf(name ?? "", fixed ?? "ability", old));
  const title = buying ? t(`A new ${buying}`) : (name ?? "A new power");
  if (!recipe) return <Starters {...{ title, name, kinds }} onChoose={keep} />;

  const change = (more: Partial<Recipe>) => {
    keep({ ...recipe, ...more });
    setError(null);
  };

  async function save(recipe: Recipe) {
    const called = recipe.name.trim();
    const isTaken = called !== name && lineOf(sheet, nameOfLine(called));
    if (!called) return setError("Give it a name.");
    if (isTaken) return setError("That name is on the sheet already. Tap it there to change it.");
    if (recipe.does === "flip" && !Object.values(recipe.suits).join("").trim())
      return setError("Say what at least one suit means.");
    const changes = changesFor(sheet, recipe, name);
    const was = Object.fromEntries(
      Object.keys(changes).map((it) => [it, (sheet as unknown as Args)[it]]),
    );
    const bought = { item: buying, name: called, power: powerFrom(recipe) };
    await (buying
      ? line.send("buy", bought, { draft })
      : line.send("edit_sheet", { who, changes, was }, { draft }));
    dismiss();
  }

  const spend = shop?.acts.find(({ when }) => when?.item === buying)?.words ?? "Buy it";
  return (
    <Panel
      key="recipe"
      title={title}
      onClose={dismiss}
      onSubmit={() => attempt(() => save(recipe))}
      error={error}
      foot={
        <>
          <Main>{buying ? spend : "Save the power"}</Main>
          {kept && <Quiet onClick={() => keep(undefined)}>Start again</Quiet>}
          {old && !kept && (
            <Quiet onClick={() => attempt(() => save(recipeOf(recipe.name, recipe.kind)), "bare")}>
              Keep the name, with no power
            </Quiet>
          )}
        </>
      }
    >
      <RecipeFields recipe={recipe} kinds={kinds} change={change} />
    </Panel>
  );
}

/** Lists the ready-made powers to start from. Those that do not fit `kinds` are folded away. */
function Starters(props: {
  title: string;
  name?: string;
  kinds: Kind[];
  onChoose: (recipe: Recipe) => void;
}) {
  const { title, name, kinds, onChoose } = props;
  const { dismiss } = useTable();
  const kit = usePowerKit();
  const [first = "ability"] = kinds;
  const all = Object.entries(kit?.starters ?? {});
  const fitting = all.filter(([, { kind }]) => !kind || kinds.includes(kind));
  const row = ([called, { kind, ...power }]: (typeof all)[number]) => (
    <Line
      key={called}
      icon="next"
      note={`${power.text ?? ""} ${kit?.does[called]}`}
      onClick={() =>
        onChoose(recipeOf(name ?? called, kind && kinds.includes(kind) ? kind : first, power))
      }
    >
      {called}
    </Line>
  );
  return (
    <Panel title={title} onClose={dismiss}>
      <Main onClick={() => onChoose(recipeOf(name ?? "", first))}>Write your own</Main>
      <p class="soft centred">
        Type in what the book says, or invent it. The rules that we follow give these only prices,
        so what they do here is our ruling.
      </p>
      <Section title="Or start from one of these">{fitting.map(row)}</Section>
      <details>
        <summary class="line">All the others</summary>
        {all.filter((each) => !fitting.includes(each)).map(row)}
      </details>
    </Panel>
  );
}

function RecipeFields(props: {
  recipe: Recipe;
  kinds: Kind[];
  change: (to: Partial<Recipe>) => void;
}) {
  const { recipe, kinds, change } = props;
  const { name, text, does, amount, suits, uses, cost } = recipe;
  const t = useTerms();
  return (
    <>
      <Field
        label="What is it called?"
        longest={200}
        value={name}
        onChange={(name) => change({ name })}
      />
      {kinds.length > 1 && (
        <Group label="What is it?" layout="choices">
          {kinds.map((kind) => (
            <Option key={kind} chosen={kind === recipe.kind} onClick={() => change({ kind })}>
              {t(capitalised(kind))}
            </Option>
          ))}
        </Group>
      )}
      <Field
        label="What does it do in the story? (optional)"
        hint="The table reads this out whenever it is used"
        rows={2}
        longest={10_000}
        value={text}
        onChange={(text) => change({ text })}
      />
      <label class="field">
        What should the table do?
        <select
          value={does}
          onChange={(it) => change({ does: it.currentTarget.value as Recipe["does"] })}
        >
          {Object.entries(EFFECTS).map(([effect, label]) => (
            <option key={effect} value={effect}>
              {t(label)}
            </option>
          ))}
        </select>
      </label>
      {hasAmount(recipe) && (
        <Counter
          label="How many"
          low={1}
          high={10}
          value={amount}
          onChange={(amount) => change({ amount })}
        />
      )}
      {does === "flip" &&
        SUITS.map((suit) => (
          <Field
            key={suit}
            label={`On ${suit}`}
            value={suits[suit] ?? ""}
            onChange={(means) => change({ suits: { ...suits, [suit]: means } })}
          />
        ))}
      <Counter
        label={uses ? "Uses in a session" : "Uses in a session: no limit"}
        value={uses}
        onChange={(uses) => change({ uses })}
      />
      <details open={Object.values(cost).some(Boolean) || undefined}>
        <summary class="line">What each use costs</summary>
        <div class="stack">
          {Object.entries(COSTS).map(([what, label]) => (
            <Counter
              key={what}
              label={t(label)}
              value={cost[what] ?? 0}
              onChange={(n) => change({ cost: { ...cost, [what]: n } })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
