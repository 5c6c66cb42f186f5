import type { GritSheet as Sheet, Trait } from "../../api/types";
import { Counter, Field, Option } from "../../parts/controls";
import { isRepeat } from "../../parts/words";
import { LooksFields } from "../../sheets/Looks";
import { Lines } from "../../sheets/parts";
import type { MakerStep } from "../../table/board";

type Fields = MakerStep<Sheet>["Fields"];

const Name: Fields = ({ sheet, change }) => (
  <>
    <Field
      label="What do folks call you?"
      hint="Odessa Pike"
      longest={200}
      value={sheet.name}
      onChange={(name) => change({ name })}
    />
    <LooksFields sheet={sheet} change={change} />
  </>
);

const DUPLICATE_NAME = "Give each Trait a name of its own.";
const isDuplicate = ({ traits }: Sheet, at: number) =>
  isRepeat(
    traits.map(({ name }) => name),
    at,
  );

const Traits: Fields = ({ sheet, change, t }) => {
  const write = (old: Trait, more: Partial<Trait>) =>
    change({
      traits: sheet.traits.map((trait) => (trait === old ? { ...trait, ...more } : trait)),
    });
  return (
    <>
      <small class="soft">
        Three things that make you who you are. Each point lets you toss one card in a draw.{" "}
        {t("Magic and other strange powers must be Traits: mark them Weird.")}
      </small>
      {sheet.traits.map((trait, at) => (
        <div class="row trait-row" key={trait.rating}>
          <Field
            label={t(`Trait at ${trait.rating}`)}
            hint={["Liar", "Horse Thief", "Card Sharp"][trait.rating - 1]}
            longest={200}
            value={trait.name}
            fault={isDuplicate(sheet, at) && t(DUPLICATE_NAME)}
            onChange={(name) => write(trait, { name })}
          />
          <Option
            label={t(`Weird: Trait at ${trait.rating}`)}
            chosen={trait.weird}
            onClick={() => write(trait, { weird: !trait.weird })}
          >
            {t("Weird")}
          </Option>
        </div>
      ))}
    </>
  );
};

const Flaw: Fields = ({ sheet, change, t }) => (
  <>
    <Field
      label="What do you do, though you know better?"
      hint="Can't walk past a locked door"
      value={sheet.flaw}
      onChange={(flaw) => change({ flaw })}
    />
    <small class="soft">{t("Once a session, giving in to it earns you a Grit.")}</small>
  </>
);

const Truths: Fields = ({ sheet, change }) => (
  <>
    <Lines
      label="True things"
      hint="I have been hanged once already"
      most={3}
      lines={sheet.truths}
      onChange={(truths) => change({ truths })}
    />
    <small class="soft">These can wait. Fill them in whenever they come to you.</small>
  </>
);

const Harm: Fields = ({ sheet, change, t }) => (
  <>
    <Counter label={t("Grit")} value={sheet.grit} onChange={(grit) => change({ grit })} />
    <Lines
      label={t("Injuries")}
      hint="None"
      lines={sheet.injuries}
      onChange={(injuries) => change({ injuries })}
    />
  </>
);

/** The steps for making or editing a Grit character. */
export const maker: MakerStep<Sheet>[] = [
  {
    id: "name",
    title: "A name",
    Fields: Name,
    unfinished: ({ name }) => !name.trim() && "Give them a name.",
  },
  {
    id: "traits",
    title: "Three Traits",
    Fields: Traits,
    unfinished: (sheet) =>
      sheet.traits.some(({ name }) => !name.trim())
        ? "Name all three Traits."
        : sheet.traits.some((_, at) => isDuplicate(sheet, at)) && DUPLICATE_NAME,
  },
  {
    id: "flaw",
    title: "One Flaw",
    Fields: Flaw,
    unfinished: ({ flaw }) => !flaw.trim() && "Everybody has a Flaw.",
  },
  { id: "truths", title: "Three true things", Fields: Truths },
  { id: "harm", title: "How you are holding up", Fields: Harm, later: true },
];
