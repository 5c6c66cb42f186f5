/** Parses and builds links to tables, allowing for what chat and mail programs do to them. */

export interface Link {
  id: string;
  token?: string;
  /** The query parameter that Sixgun understands, with its `?`, or "" if there is none. */
  query: string;
  /** Whether the id or the token has been truncated. */
  cutShort: boolean;
}

export const CUT_SHORT = "That link has been cut short. Ask for it again, and copy all of it.";

/** Undoes percent-encoding, and removes line breaks and zero-width characters. */
function tidied(pasted: string): string {
  const decode = (text: string) =>
    text.replace(/%([0-7][0-9a-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  // Twice, since a redirector encodes what may be encoded already. A mail program breaks lines.
  return decode(decode(pasted)).replace(/[\r\n\u200b-\u200d\ufeff]/g, "");
}

/** Returns the HTTPS address that a table's link names, past any redirector in front of it. */
export function originOf(pasted: string): string | undefined {
  return /https:\/\/[a-z0-9.-]+(:\d+)?(?=\/t\/[0-9a-f]{12})/.exec(
    tidied(pasted).toLowerCase(),
  )?.[0];
}

/** Finds a table's link in some text and returns its parts, or null if there is none. */
export function readLink(pasted: string): Link | null {
  const text = tidied(pasted);
  const [whole, short] = [/\/t\/([0-9a-f]{12})(.*)/, /\/t\/([0-9a-f]+)(.*)/];
  const [, id = "", rest = ""] = whole.exec(text.toLowerCase()) ?? short.exec(text) ?? [];
  if (!id) return null;
  const secret = /#([0-9a-f]+|$)/.exec(rest)?.[1];
  const query = /[?&](tv\b|print\b|rules\b|seat=\w+)/.exec(rest)?.[1];
  return {
    id,
    token: secret && secret.length >= 32 ? secret.slice(0, 32) : undefined,
    query: query ? `?${query}` : "",
    cutShort: id.length < 12 || (secret !== undefined && secret.length < 32),
  };
}

/** Returns a link's path, query and fragment, with no origin. */
export const pathOf = ({ id, query = "", token }: Partial<Link>) =>
  `/t/${id}${query}${token ? `#${token}` : ""}`;
