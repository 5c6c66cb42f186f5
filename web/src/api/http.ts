/** Makes HTTP requests to the server, and turns their failures into `Refusal`s. */

/** A failed request, with a message for the player. Status 0 means that no answer came. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

export function isRefusal(error: unknown, ...statuses: number[]): error is Refusal {
  return error instanceof Refusal && statuses.includes(error.status);
}

/** Returns whether it is temporary: no answer, or a database fault. A move may have been saved. */
export const isPassing = (error: unknown): boolean => isRefusal(error, 0, 503);

interface RequestOptions {
  token?: string;
  method?: "POST" | "PUT" | "DELETE";
  /** The body is sent as JSON, unless it is a file. */
  body?: unknown;
  /** Turns off the timeout, for a large download. */
  slow?: boolean;
}

/** The prefix of the routes that only this client uses. Other paths are relative to `/api/v1`. */
export const INTERNAL = "/api/internal";

export const ZIP = "application/zip";

const TIMEOUT_MS = 15_000;
/** The server gives an upload more time at this rate, so the browser must too. */
const SLOWEST_BYTES_PER_MS = 32;

/** Returns a request's timeout signal. A download has none, since it may be very large. */
function deadline({ body, slow }: RequestOptions): AbortSignal | null {
  if (body instanceof Blob)
    return AbortSignal.timeout(20 * TIMEOUT_MS + Math.ceil(body.size / SLOWEST_BYTES_PER_MS));
  return slow ? null : AbortSignal.timeout(TIMEOUT_MS);
}

/** Makes a request and returns its response. Throws a `Refusal` unless it succeeded. */
export async function request(
  path: string,
  { token, method, body, slow }: RequestOptions = {},
): Promise<Response> {
  const file = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined)
    headers["Content-Type"] = file && body.type === ZIP ? ZIP : "application/json";
  const answer = await fetch(path.startsWith("/api/") ? path : `/api/v1${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: file ? body : JSON.stringify(body),
    signal: deadline({ body, slow }),
  }).catch(() => {
    throw new Refusal(0, "The server is not answering.");
  });
  if (answer.ok) return answer;
  // A proxy in front of a stopped server answers with a page of its own.
  const problem = await answer.json().catch(() => null);
  throw problem?.detail
    ? new Refusal(answer.status, problem.detail)
    : new Refusal(0, `The server could not be reached (${answer.status}).`);
}

/** Makes a request and returns its parsed JSON. Throws a `Refusal` unless it succeeded. */
export async function call<T>(path: string, options?: RequestOptions): Promise<T> {
  const answer = await request(path, options);
  return answer.status === 204 ? (undefined as T) : answer.json();
}

/** Returns an error's message. */
export function reasonFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Fetches a file and has the browser save it as `name`. A plain link could not send the token. */
export async function download(
  path: string,
  token: string,
  name: string,
  method?: RequestOptions["method"],
): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    await (await request(path, { token, method, slow: true })).blob(),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
