/** The server said no, in words meant for the player. Status 0 means that it never answered. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }

  /** No answer, or a database that failed: a move may or may not have been saved. */
  get passing(): boolean {
    return this.status === 0 || this.status === 503;
  }
}

export function isRefusal(error: unknown, ...statuses: number[]): error is Refusal {
  return error instanceof Refusal && statuses.includes(error.status);
}

interface Call {
  token?: string;
  method?: "POST" | "PUT" | "DELETE";
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  slow?: boolean;
}

/** Paths are under `/api/v1`, but for those that start with this. */
export const INTERNAL = "/api/internal";

const PATIENCE_MS = 15_000;
/** The server gives an upload more time at this rate, so the browser must too. */
const SLOWEST_BYTES_A_MS = 32;

/** A download has no limit, since a full table is hundreds of megabytes. */
function deadline({ body, slow }: Call): AbortSignal | null {
  if (body instanceof Blob)
    return AbortSignal.timeout(20 * PATIENCE_MS + Math.ceil(body.size / SLOWEST_BYTES_A_MS));
  return slow ? null : AbortSignal.timeout(PATIENCE_MS);
}

export async function request(
  path: string,
  { token, method, body, slow }: Call = {},
): Promise<Response> {
  const file = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body !== undefined) headers["Content-Type"] = "application/json";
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

export async function call<T>(path: string, options?: Call): Promise<T> {
  const answer = await request(path, options);
  return answer.status === 204 ? (undefined as T) : answer.json();
}

export function reasonFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A plain link could not carry the token, so the file is fetched and then handed over. */
export async function download(
  path: string,
  token: string,
  name: string,
  method?: Call["method"],
): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    await (await request(path, { token, method, slow: true })).blob(),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
