/** @typedef {{code: string, message?: string, detail?: Record<string, string | number>, headers?: Headers}} Problem */

const UNREACHABLE = { code: "unreachable" };

/** A POST if there is a body. Rejects with a `Problem`. @type {(path: string, body?: BodyInit) => Promise<Response>} */
export async function request(path, body) {
  const options = body === undefined ? {} : { method: "POST", body };
  const response = await fetch(`/api/${path}`, options).catch(() => Promise.reject(UNREACHABLE));
  if (response.ok) return response;
  throw { ...(await response.json().catch(() => UNREACHABLE)), headers: response.headers };
}

/** The same, from JSON to JSON. @type {(path: string, body?: object) => Promise<any>} */
export async function api(path, body) {
  const response = await request(path, body && JSON.stringify(body));
  return response.json().catch(() => Promise.reject(UNREACHABLE));
}

/** @param {string} typed */
export function cleanCode(typed) {
  const characters = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  return characters.slice(0, 12);
}
