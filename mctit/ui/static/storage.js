// What the browser keeps: JSON values in localStorage, which is synchronous, and files in IndexedDB.

const PREFIX = "mctit:";
const STATE_PREFIX = `${PREFIX}state.`;
const FORMAT_VERSION = 1;

const values = new Map(); // JSON text by key. It also serves when the browser refuses to store.
const unsavedKeys = new Set();
const unsavedFiles = new Map();

/** Fires "change" when another window has changed a tab's state, and "failure" when a value cannot be saved. */
export const storageEvents = new EventTarget();

try {
  for (const [key, text] of Object.entries(localStorage)) if (key.startsWith(PREFIX)) values.set(key, text);
} catch {
  // Storage is blocked. The first write reports it.
}

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(PREFIX)) return;
  if (newValue === null) values.delete(key);
  else values.set(key, newValue);
  if (key.startsWith(STATE_PREFIX)) {
    storageEvents.dispatchEvent(new CustomEvent("change", { detail: key.slice(STATE_PREFIX.length) }));
  }
});

addEventListener("beforeunload", (event) => unsavedKeys.size && event.preventDefault());

export function readValue(name, fallback) {
  return values.has(PREFIX + name) ? JSON.parse(values.get(PREFIX + name)) : fallback;
}

export function writeValue(name, value) {
  const key = PREFIX + name;
  values.set(key, JSON.stringify(value));
  try {
    localStorage.setItem(key, values.get(key));
    unsavedKeys.delete(key);
  } catch {
    unsavedKeys.add(key);
    storageEvents.dispatchEvent(new Event("failure"));
  }
}

/** Return the State of state.py. */
export function readState() {
  const entries = [...values].filter(([key]) => key.startsWith(STATE_PREFIX));
  return Object.fromEntries(entries.map(([key, text]) => [key.slice(STATE_PREFIX.length), JSON.parse(text)]));
}

export function updateState(tabName, changes) {
  writeValue("state.format_version", FORMAT_VERSION);
  writeValue(`state.${tabName}`, { ...readValue(`state.${tabName}`, {}), ...changes });
}

function awaitRequest(request, event = "onsuccess") {
  return new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
}

let database;

async function runTransaction(mode, createRequest) {
  database ??= awaitRequest(
    Object.assign(indexedDB.open("mctit"), { onupgradeneeded: ({ target }) => target.result.createObjectStore("files") }),
  );
  const transaction = (await database).transaction("files", mode);
  const request = createRequest(transaction.objectStore("files"));
  await awaitRequest(transaction, "oncomplete");
  return request.result;
}

/** A file that cannot be saved stays in memory. After a reload, the app asks for it again if the server needs it. */
export async function saveFile(id, blob) {
  unsavedFiles.set(id, blob);
  await runTransaction("readwrite", (files) => files.put(blob, id)).then(() => unsavedFiles.delete(id), console.warn);
}

export async function loadFile(id) {
  return unsavedFiles.get(id) ?? runTransaction("readonly", (files) => files.get(id)).catch(console.warn);
}

/** Delete the files whose id occurs in no stored value. */
export async function deleteUnusedFiles() {
  const ids = await runTransaction("readonly", (files) => files.getAllKeys()).catch(() => []);
  const text = [...values.values()].join();
  for (const id of ids) if (!text.includes(id)) await runTransaction("readwrite", (files) => files.delete(id));
}

export async function clearStorage() {
  unsavedKeys.clear();
  for (const key of values.keys()) localStorage.removeItem(key);
  values.clear();
  await deleteUnusedFiles();
}
