/** Gun & Slinger's own controls for the slots of its moves. */

import type { Number as NumberSlot, GunAndSlingerView as View } from "../../api/types";
import { SlotInput, wouldMake } from "../../moves/Slots";
import { Group, Option, Quiet } from "../../parts/controls";
import { folded, isCalled } from "../../parts/folding";
import { Icon } from "../../parts/Icon";
import { Braids, Stack } from "../../parts/pieces";
import { useTerms } from "../../parts/terms";
import { count } from "../../parts/words";
import type { Board, SlotProps } from "../../table/board";
import { useAllLore, useTable } from "../../table/context";
import { choicesOf, openValues } from "../../table/draft";
import { useMove } from "../../table/useMove";
import { LISTS } from "./lines";
import { Ranks } from "./Odds";

/** Shows a slot only in a panel, because on the table another control fills it. */
const OnlyInPanels = (props: SlotProps) => (props.bare ? null : <SlotInput {...props} />);

/** Asks whom to fish from, unless there is only one choice, as when there is no Maestro. */
const Whom = (props: SlotProps) =>
  choicesOf(props.slot, {}).length > 1 ? <SlotInput {...props} /> : null;

/** Offers the cached pairs to pay with. On a wide table the cache itself is the control. */
function Pair(props: SlotProps) {
  const { view, wide } = useTable<View>();
  const { slot, draft, onChange, bare } = props;
  const pair = (value: string) => view.scene.pairs.find(({ rank }) => rank === value);
  if (bare && (wide || choicesOf(slot, draft.args).length < 2)) return null;
  return (
    <Group label={slot.label} bare={bare} layout="choices pairs">
      {choicesOf(slot, draft.args).map(({ value }) => (
        <Option
          key={value}
          label={pair(value)?.name}
          chosen={draft.args.rank === value}
          onClick={() => onChange(value)}
        >
          <Stack cards={pair(value)?.cards ?? []} plain />
        </Option>
      ))}
    </Group>
  );
}

/**
 * Offers the stats and an Aid button, which is always there so that nothing shifts when aid comes.
 */
function StatAndAid(props: SlotProps) {
  const { aid } = useTable<View>().view.scene.check ?? {};
  const move = useMove();
  if (!props.bare) return <SlotInput {...props} />;
  const using = Boolean(aid && props.draft.args.use_aid);
  return (
    <SlotInput {...props}>
      <Option
        chosen={using}
        why={!aid && "Your partner has offered no card yet."}
        note={aid ? wouldMake(props.draft, { use_aid: true }) : "none yet"}
        onClick={() => move.choose("use_aid", !using)}
      >
        Aid
      </Option>
    </SlotInput>
  );
}

/** Offers the ways to count the aces, each with the total that it would make. */
function Aces({ slot, draft, onChange, bare }: SlotProps) {
  const { presets } = slot as NumberSlot;
  if (!presets.length) return null;
  return (
    <Group label={slot.label} bare={bare && presets.length === 2} layout="choices">
      {presets.map(({ label, high }) => (
        <Option
          key={high}
          chosen={draft.args.high_aces === high}
          note={wouldMake(draft, { high_aces: high })}
          onClick={() => onChange(high)}
        >
          {label}
        </Option>
      ))}
    </Group>
  );
}

/** Offers what braids can buy. Choosing a line that can have a power opens the builder. */
function Shop({ slot, draft, onChange }: SlotProps) {
  const { view, show } = useTable<View>();
  const t = useTerms();
  const { braids } = view.scene;
  // Once a ware is chosen the rest are hidden, so that a phone has room for the next field.
  const { item } = draft.args;
  const narrowed = draft.slots.length > 1 && openValues(slot).length > 1;
  const wares = choicesOf(slot, draft.args).filter(({ value }) => !narrowed || value === item);
  return (
    <>
      <p class="row centred" style={{ "--w": "40px", gap: "16px" }}>
        <Braids n={braids} />
        <b>{t(count(braids, "braid"))} in the pool</b>
      </p>
      <Group label={slot.label} layout="shop">
        {wares.map(({ value, label, worth, reason }) => (
          <Option
            key={value}
            chosen={item === value}
            why={reason}
            note={reason && ((worth ?? 0) > braids ? "Too dear" : reason)}
            onClick={() =>
              value in LISTS
                ? show({ is: "board", args: { who: view.seat, buying: value } })
                : onChange(value)
            }
          >
            <b class="price">
              {worth}
              <Icon name="braid" />
              <span class="unseen"> {t("braids")}: </span>
            </b>
            {label}
          </Option>
        ))}
        {narrowed && <Quiet onClick={() => onChange(null)}>Something else</Quiet>}
      </Group>
    </>
  );
}

/** Asks which enemy to shoot, unless a pending blind pay has already named one. */
function Target(props: SlotProps) {
  return useTable<View>().view.scene.blind_pay ? null : <SlotInput {...props} />;
}

const MOST_SUGGESTED = 6;

/** Asks for an enemy's name, and offers the people in Lore who have hits or match what is typed. */
function EnemyName(props: SlotProps) {
  const typed = String(props.draft.args.name ?? "").trim();
  const people = (useAllLore() ?? []).filter(({ kind }) => kind === "person").reverse();
  const { cast } = useTable().view;
  const suggested = people.filter(({ id, name, aliases, hits }) =>
    typed ? folded(`${name} ${aliases}`).includes(folded(typed)) : hits || cast.includes(id),
  );
  return (
    <>
      <SlotInput {...props} />
      {suggested.length > 0 && (
        <Group label="From Lore" layout="choices">
          {suggested.slice(0, MOST_SUGGESTED).map(({ id, name, hits, hidden }) => (
            <Option
              key={id}
              chosen={name === typed}
              note={[hidden && "hidden", hits && `${count(hits, "hit")} left`]
                .filter(Boolean)
                .join(", ")}
              onClick={() => props.onChange(name)}
            >
              <span class="clip">{name}</span>
            </Option>
          ))}
        </Group>
      )}
    </>
  );
}

/** Asks for an enemy's hits. Until they are chosen, it shows those that the enemy would have. */
function EnemyHits(props: SlotProps) {
  const { enemies } = useTable<View>().view.scene;
  const { args } = props.draft;
  const typed = String(args.name ?? "").trim();
  const card = useAllLore()?.findLast((card) => card.kind === "person" && isCalled(card, typed));
  // A second of the same name comes on unhurt, and the card tells only what the first has left.
  const isSecond = enemies.some(({ lore }) => lore === card?.id);
  const hits = args.hits ?? (isSecond ? undefined : (card?.hits ?? 1));
  return <SlotInput {...props} draft={{ ...props.draft, args: { ...args, hits } }} />;
}

export const controls: Board["controls"] = {
  "pick_cost.card": OnlyInPanels,
  "fish.ask": Whom,
  "fish.rank": Ranks,
  "pay.rank": Pair,
  "ask_for_help.rank": Pair,
  "pay.stat": StatAndAid,
  "pay.use_aid": OnlyInPanels,
  "settle.high_aces": Aces,
  "shoot.enemy": Target,
  "add_enemy.name": EnemyName,
  "add_enemy.hits": EnemyHits,
  "buy.item": Shop,
};
