/** Keeps a name in Arabic or Hebrew from reordering the English sentence around it. */

import { type ComponentChildren, options } from "preact";

const SCRIPTS = "\\p{sc=Arabic}\\p{sc=Hebrew}\\p{sc=Syriac}\\p{sc=Thaana}\\p{sc=Nko}";
export const RIGHT_TO_LEFT = new RegExp(`[${SCRIPTS}]`, "u");
const A_RUN = new RegExp(
  `([${SCRIPTS}](?:[${SCRIPTS}\\p{M} '"’.\\u200c-]*[${SCRIPTS}\\p{M}])?)`,
  "u",
);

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

const within = (children: ComponentChildren): ComponentChildren =>
  typeof children === "string"
    ? isolated(children)
    : Array.isArray(children)
      ? children.map(within)
      : children;

/** For the text of every element, but one whose `dir` says that it holds somebody's own words. */
export function isolateEverywhere(): void {
  options.vnode = ({ type, props }) => {
    const own = props as { dir?: string; children?: ComponentChildren };
    if (typeof type !== "string" || own.dir || ["bdi", "option", "text"].includes(type)) return;
    if (own.children) own.children = within(own.children);
  };
}
