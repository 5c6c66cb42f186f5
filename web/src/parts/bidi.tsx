/** Keeps a name in Arabic or Hebrew from reordering the English sentence around it. */

import { type ComponentChildren, options } from "preact";

const SCRIPTS = "\\p{sc=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}";
export const RIGHT_TO_LEFT = new RegExp(`[${SCRIPTS}]`, "u");
const A_RUN = new RegExp(
  `([${SCRIPTS}](?:[${SCRIPTS}\\p{M} '"’.\\u200c-]*[${SCRIPTS}\\p{M}])?)`,
  "u",
);

/** Draws text with each right-to-left run wrapped in a `<bdi>`. `draw` renders each piece. */
export function isolated(
  text: string,
  draw: (piece: string) => ComponentChildren = String,
): ComponentChildren {
  if (!RIGHT_TO_LEFT.test(text)) return draw(text);
  if (!/[a-z]/i.test(text)) return <bdi>{draw(text)}</bdi>;
  const pieces = text
    .split(A_RUN)
    .map((it, at) => (at % 2 ? <bdi key={at}>{draw(it)}</bdi> : draw(it)));
  return <span dir="ltr">{pieces}</span>;
}

function isolatedChildren(children: ComponentChildren): ComponentChildren {
  if (typeof children === "string") return isolated(children);
  return Array.isArray(children) ? children.map(isolatedChildren) : children;
}

/** Makes Preact apply `isolated` to the text of every element that does not set its own `dir`. */
export function isolateEverywhere(): void {
  options.vnode = ({ type, props }) => {
    const own = props as { dir?: string; children?: ComponentChildren };
    if (typeof type !== "string" || own.dir || ["bdi", "option", "text"].includes(type)) return;
    if (own.children) own.children = isolatedChildren(own.children);
  };
}
