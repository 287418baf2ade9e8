const API_ROOT = "/api/v1";

const RESEND_DELAYS_MS = [300, 1200];

/** A refusal or failure, worded for the player. `status` is 0 when the server could not be reached. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{ error: string, code?: string }} body
   */
  constructor(status, body) {
    super(body.error);
    this.status = status;
    this.code = body.code;
    this.body = body;
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {AbortSignal} [signal]
 * @property {boolean} [repeatable] The server takes this request twice as once, so a lost one is sent again.
 */

/** @typedef {(path: string, options?: Options) => Promise<any>} Read */
/** @typedef {(path: string, body?: unknown, options?: Options) => Promise<any>} Write */

/**
 * The JSON API. Paths follow `/api/v1`. A Blob or FormData body goes as it is, any other as JSON.
 * @type {{ get: Read, delete: Read, post: Write, put: Write, patch: Write }}
 */
export const api = {
  get: (path, options) => send("GET", path, undefined, options).then(parsed),
  delete: (path, options) => send("DELETE", path, undefined, options).then(parsed),
  post: (path, body, options) => send("POST", path, body, options).then(parsed),
  put: (path, body, options) => send("PUT", path, body, options).then(parsed),
  patch: (path, body, options) => send("PATCH", path, body, options).then(parsed),
};

/**
 * The address of an API path, for links and audio.
 * @param {string} path
 * @param {Options["query"]} [query]
 */
export function apiUrl(path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return API_ROOT + path + (given.length ? `?${new URLSearchParams(given)}` : "");
}

/**
 * Sends a request and returns its successful response.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Options} [options]
 */
export async function send(method, path, body, { query, signal, repeatable = method === "GET" } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const headers = new Headers(isJson ? { "Content-Type": "application/json" } : {});
  const payload = isJson ? JSON.stringify(body) : /** @type {BodyInit | undefined} */ (body);
  const response = await deliver(apiUrl(path, query), { method, headers, body: payload, signal }, repeatable);
  if (response.ok) return response;
  const fallback = { error: `The server answered ${response.status} ${response.statusText}.` };
  throw new ApiError(response.status, await response.json().catch(() => fallback));
}

/**
 * @param {string} url
 * @param {RequestInit} request
 * @param {boolean} repeatable
 */
async function deliver(url, request, repeatable) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await fetch(url, request);
    } catch {
      request.signal?.throwIfAborted();
      if (!repeatable || attempt === RESEND_DELAYS_MS.length) {
        throw new ApiError(0, { error: "Wordlight is not answering. Start it again: every finished turn is saved." });
      }
      await new Promise((resolve) => setTimeout(resolve, RESEND_DELAYS_MS[attempt]));
    }
  }
}

/** @param {Response} response */
function parsed(response) {
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}
