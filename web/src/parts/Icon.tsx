import "./Icon.css";
import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { LINE_ICONS } from "./art/lineIcons";
import { OBJECT_ICONS } from "./art/objectIcons";
import { classes } from "./words";

const ICONS = { ...LINE_ICONS, ...OBJECT_ICONS };

export type IconName = keyof typeof ICONS;

/** The addresses of the pictures that a playset puts in the place of icons. */
export type Crests = Partial<Record<IconName, string>>;
export const CrestsContext = createContext<Crests | undefined>(undefined);

/** An icon in the text's colour, as large as the CSS variable --s. Screen readers skip it. */
export function Icon({ name, class: extra }: { name: IconName; class?: string }) {
  const picture = useContext(CrestsContext)?.[name];
  return (
    <svg class={classes("icon", extra)} viewBox="-24 -24 48 48" aria-hidden="true">
      {picture ? <Silhouette picture={picture} /> : ICONS[name]}
    </svg>
  );
}

/** Fills the shape of whatever is not transparent in a picture. */
function Silhouette({ picture }: { picture: string }) {
  const id = useId();
  const whole = { x: -24, y: -24, width: 48, height: 48 };
  return (
    <>
      <mask id={id} style={{ maskType: "alpha" }}>
        <image href={picture} {...whole} />
      </mask>
      <rect mask={`url(#${id})`} {...whole} />
    </>
  );
}
