import { useGames } from "../api/games";
import type { Args, GameId } from "../api/types";
import { JOKERS_IN_A_DECK } from "../parts/cards";
import { Option, Stepper, Switch } from "../parts/controls";
import { useTerms } from "../parts/terms";
import { capitalised } from "../parts/words";

/** One house rule, as the JSON Schema of the game's options describes it. */
interface Rule {
  title: string;
  description: string;
  default: boolean | number | string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
}

interface Props {
  game: GameId;
  values: Args;
  /** Takes the changed values. Without it, the rules are read-only. */
  onChange?: (changes: Args) => void;
  only?: (option: string) => boolean;
}

/** Lists a game's house rules, with controls built from the server's schema of them. */
export function HouseRules({ game, values, onChange, only = () => true }: Props) {
  const info = useGames()?.find(({ id }) => id === game);
  const rules = (info?.options_schema.properties ?? {}) as Record<string, Rule>;
  const t = useTerms();
  const mostJokers = JOKERS_IN_A_DECK * Number(values.decks ?? rules.decks?.default ?? 1);
  return (
    <div>
      {Object.entries(rules)
        .filter(([name]) => only(name))
        .map(([name, { title, description, minimum = 0, maximum = 0, ...rule }]) => {
          const value = values[name] ?? rule.default;
          const set = (to: unknown) =>
            onChange?.(
              name === "decks"
                ? { decks: to, jokers: JOKERS_IN_A_DECK * Number(to) }
                : { [name]: to },
            );
          if (onChange && typeof value === "boolean") {
            return (
              <Switch
                key={name}
                label={t(title)}
                note={t(description)}
                value={value}
                onChange={set}
              />
            );
          }
          return (
            <div key={name} class="line spaced rule">
              <span>
                {t(title)}
                <small>{t(description)}</small>
              </span>
              {!onChange ? (
                <b>
                  {value === true ? "On" : value === false ? "Off" : t(capitalised(String(value)))}
                </b>
              ) : rule.enum ? (
                <div class="stepper">
                  {rule.enum.map((each) => (
                    <Option key={each} chosen={each === value} onClick={() => set(each)}>
                      {t(capitalised(each))}
                    </Option>
                  ))}
                </div>
              ) : (
                <Stepper
                  label={t(title)}
                  value={Number(value)}
                  low={minimum}
                  high={name === "jokers" ? mostJokers : maximum}
                  onChange={set}
                />
              )}
            </div>
          );
        })}
    </div>
  );
}
