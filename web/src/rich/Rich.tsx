/** Draws text that people wrote, with Markdown, web links and links to index cards. */

import { RIGHT_TO_LEFT } from "../parts/bidi";
import "./rich.css";
import { type ComponentChildren, createContext, createElement, Fragment } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { useTable } from "../table/context";
import { patternOf, piecesOf } from "./links";
import type { Mark } from "./marks";

/** What `Rich` needs of the table. It is its own context, so that a move redraws no old entries. */
const Reading = createContext({
  names: null as RegExp | null,
  open: (_name: string) => {},
  plainThrough: 0,
});

export function ReadingProvider({ children }: { children: ComponentChildren }) {
  const { lore, view, show } = useTable();
  const reading = useMemo(
    () => ({
      names: patternOf(lore.names),
      open: (name: string) => show({ is: "card", name }),
      plainThrough: view.plain_through,
    }),
    [lore.names],
  );
  return <Reading.Provider value={reading}>{children}</Reading.Provider>;
}

const MAY_BE_MARKED = /[*_`\\]|\]\(|^\s*([-+>]|\d+[.)])/m;
let marksOf: ((text: string) => Mark[]) | undefined;

interface Props {
  text: string;
  /** The number of the text's journal entry. Those up to `view.plain_through` are not Markdown. */
  seq?: number;
  /** Turns off Markdown. */
  plain?: boolean;
  /** Turns off links, for text inside a button. */
  unlinked?: boolean;
}

/** Draws a person's text as Markdown, and links the URLs and index cards' names in it. */
export function Rich(props: Props) {
  const words = <Marked {...props} />;
  return RIGHT_TO_LEFT.test(props.text) ? <bdi class="own-words">{words}</bdi> : words;
}

function Marked({ text, seq, plain, unlinked }: Props) {
  const { plainThrough } = useContext(Reading);
  const marked = !plain && (seq ?? Infinity) > plainThrough && MAY_BE_MARKED.test(text);
  const [, loaded] = useState(false);
  useEffect(() => {
    // The parser is larger than all of the table's code, so it loads only when a text needs it.
    if (!marked || marksOf) return;
    import("./marks").then(
      (reader) => {
        marksOf = reader.marksOf;
        loaded(true);
      },
      () => {},
    );
  }, [marked]);
  if (!marked || !marksOf) return drawn([text], !unlinked);
  const marks = marksOf(text);
  const [only] = marks;
  const oneParagraph = marks.length === 1 && typeof only === "object" && only.tag === "p";
  if (oneParagraph) return drawn(only.inside, !unlinked);
  return <div class="marked">{drawn(marks, !unlinked)}</div>;
}

function drawn(marks: Mark[], linked = true): ComponentChildren {
  return marks.map((mark, at) => {
    if (typeof mark === "string")
      return linked ? <Linked key={at} text={mark} /> : <Fragment key={at}>{mark}</Fragment>;
    const { tag, href, start, inside } = mark;
    if (href && !linked) return drawn(inside, false);
    if (!href) return createElement(tag, { start } as object, drawn(inside, linked));
    return (
      <ExternalLink key={at} href={href}>
        {drawn(inside, false)}
      </ExternalLink>
    );
  });
}

/** Draws plain text with its URLs and index cards' names as links. */
function Linked({ text }: { text: string }) {
  const { names, open } = useContext(Reading);
  return piecesOf(text, names).map((piece, at) => {
    if (typeof piece === "string") return piece;
    if ("href" in piece) {
      return (
        <ExternalLink key={at} href={piece.href}>
          {piece.href}
        </ExternalLink>
      );
    }
    return (
      // biome-ignore lint/a11y/useValidAnchor: unlike a button, a link wraps with its sentence.
      <a
        key={at}
        class="named"
        href="#card"
        onClick={(event) => {
          event.preventDefault();
          open(piece.name);
        }}
      >
        {piece.name}
      </a>
    );
  });
}

function ExternalLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="away" href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
