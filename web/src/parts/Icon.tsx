import "./Icon.css";
import { LINE_ICONS } from "./art/lineIcons";
import { OBJECT_ICONS } from "./art/objectIcons";
import { classes } from "./words";

const ICONS = { ...LINE_ICONS, ...OBJECT_ICONS };

export type IconName = keyof typeof ICONS;

/** An icon in the text's colour, as large as the CSS variable --s. Screen readers skip it. */
export function Icon({ name, class: extra }: { name: IconName; class?: string }) {
  return (
    <svg class={classes("icon", extra)} viewBox="-24 -24 48 48" aria-hidden="true">
      {ICONS[name]}
    </svg>
  );
}
