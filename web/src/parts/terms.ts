/** Rewords Sixgun's own text in a playset's terms, as `Terms` does on the server. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { capitalised } from "./words";

/** A function that rewords our own text in a table's terms. Never give it what people wrote. */
export type Wording = (ours: string) => string;

/** Returns a function that swaps in these terms, keeping capitals and correcting "a" and "an". */
export function wordingOf(terms: Record<string, string>): Wording {
  const forms = Object.keys(terms).flatMap((term) => [term, capitalised(term)]);
  const longestFirst = forms.sort((a, b) => b.length - a.length).join("|");
  const pattern = new RegExp(`\\b([Aa]n? )?(${longestFirst})\\b`, "g");
  function replaced(_: string, article = "", term: string) {
    const shown = terms[term] ?? terms[term.charAt(0).toLowerCase() + term.slice(1)] ?? term;
    const [, own, word = ""] = /^(an? )?(.*)/.exec(shown) ?? [];
    const before = article && own ? article.charAt(0) + own.slice(1) : article;
    return before + (term === capitalised(term) ? capitalised(word) : word);
  }
  return (ours) => (forms.length ? ours.replace(pattern, replaced) : ours);
}

export const TermsContext = createContext<Wording>((ours) => ours);

export const useTerms = () => useContext(TermsContext);
