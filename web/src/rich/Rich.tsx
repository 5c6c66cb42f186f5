/** Draws text that people wrote, with Markdown, web links and links to index cards. */

import { RIGHT_TO_LEFT } from "../parts/bidi";
import "./rich.css";
import { type ComponentChildren, createContext, createElement, Fragment } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { type CardRef, useTable } from "../table/context";
import { Code } from "./CallButton";
import { indexOfNames, type Names, piecesOf } from "./links";
import type { Mark } from "./marks";
import { Picture } from "./Picture";

/** What `Rich` needs of the table. It is its own context, so that a move redraws no old entries. */
const Reading = createContext({
  names: new Map() as Names,
  open: (_card: CardRef) => {},
  plainThrough: 0,
});

/** Whether the cards that a text names are listed beside it, so that their names need no links. */
export const NamesAreListed = createContext(false);

export function ReadingProvider({ children }: { children: ComponentChildren }) {
  const { lore, view, read } = useTable();
  const reading = useMemo(
    () => ({
      names: indexOfNames(lore.names),
      open: read,
      plainThrough: view.plain_through,
    }),
    [lore.names],
  );
  return <Reading.Provider value={reading}>{children}</Reading.Provider>;
}

const MAY_BE_MARKED = /[*_`\\]|\]\(|^[ \t]*([-+>]|\d+[.)])/m;
const MAY_BE_A_MARKED_CARD = /[\n#[~=<]/;
let marksOf: ((text: string, isCard: boolean) => Mark[]) | undefined;

interface Props {
  text: string;
  /** The number of the text's journal entry. Those up to `view.plain_through` are not Markdown. */
  seq?: number;
  /** Makes it a card's text, which has more Markdown than talk. `links` is the card's own. */
  of?: { name?: string; links: Record<string, string> };
  /** Turns off Markdown. */
  plain?: boolean;
  /** Turns off the links that are found in its words, as for text inside a button. */
  unlinked?: boolean;
}

/** Draws a person's text as Markdown, and links the URLs and index cards' names in it. */
export function Rich(props: Props) {
  const words = <Marked {...props} />;
  return RIGHT_TO_LEFT.test(props.text) ? <bdi class="own-words">{words}</bdi> : words;
}

function Marked({ text, seq, of, plain, unlinked }: Props) {
  const { plainThrough } = useContext(Reading);
  const hasMarks = MAY_BE_MARKED.test(text) || (!!of && MAY_BE_A_MARKED_CARD.test(text));
  const marked = !plain && (seq ?? Infinity) > plainThrough && hasMarks;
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
  // A card may be long, and its panel is drawn again after every move.
  return useMemo(() => {
    if (!marked || !marksOf) return drawn([text], !unlinked, of);
    const marks = marksOf(text, !!of);
    const [only] = marks;
    const oneParagraph = marks.length === 1 && typeof only === "object" && only.tag === "p";
    if (oneParagraph) return drawn(only.inside, !unlinked, of);
    return <div class="marked">{drawn(marks, !unlinked, of)}</div>;
  }, [text, marked && marksOf, unlinked, of]);
}

function drawn(marks: Mark[], linked: boolean, of: Props["of"]): ComponentChildren {
  return marks.map((mark, at) => {
    if (typeof mark === "string") {
      if (!linked) return <Fragment key={at}>{mark}</Fragment>;
      return <Linked key={at} text={mark} except={of?.name} />;
    }
    const { tag, attributes, inside } = mark;
    const { href, target = "", picture = "", alt = "" } = attributes;
    if (tag === "picture") return <Picture key={at} picture={picture} alt={alt} class="embed" />;
    if (tag === "card") {
      const id = of && Object.hasOwn(of.links, target) && of.links[target];
      return id ? <CardLink key={at} card={{ id }} words={inside.join("")} /> : inside.join("");
    }
    if (tag === "code" && of && linked) return <Code key={at} code={inside.join("")} />;
    if (href && !linked) return drawn(inside, false, of);
    if (!href) return createElement(tag, attributes, drawn(inside, linked && tag !== "pre", of));
    return (
      <ExternalLink key={at} href={href}>
        {drawn(inside, false, of)}
      </ExternalLink>
    );
  });
}

/** Draws plain text with its URLs and index cards' names as links, but for the name `except`. */
function Linked({ text, except }: { text: string; except?: string }) {
  return piecesOf(text, useContext(Reading).names).map((piece, at) => {
    if (typeof piece === "string") return piece;
    if ("href" in piece) {
      return (
        <ExternalLink key={at} href={piece.href}>
          {piece.href}
        </ExternalLink>
      );
    }
    const { name, said } = piece;
    return name === except ? said : <CardLink key={at} card={{ name }} words={said} />;
  });
}

function CardLink({ card, words }: { card: CardRef; words: string }) {
  const { open } = useContext(Reading);
  if (useContext(NamesAreListed)) return <b>{words}</b>;
  return (
    // biome-ignore lint/a11y/useValidAnchor: unlike a button, a link wraps with its sentence.
    <a
      class="named"
      href="#card"
      onClick={(event) => {
        event.preventDefault();
        open(card);
      }}
    >
      {words}
    </a>
  );
}

function ExternalLink({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="away" href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
