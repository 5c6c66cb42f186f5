/** A table's link, read as chat programs and people leave it. */

export interface Link {
  id: string;
  token?: string;
  /** Only our own part of it, with its `?`. */
  query: string;
  cutShort: boolean;
}

export const CUT_SHORT = "That link has been cut short. Ask for it again, and copy all of it.";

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

/** On this server, whatever address the link had. */
export const pathOf = ({ id, query = "", token }: Partial<Link>) =>
  `/t/${id}${query}${token ? `#${token}` : ""}`;
