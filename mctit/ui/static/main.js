// Turns the user's input into actions, and keeps the selected tab in the URL. docs/app.md lists the data attributes.

import { initializeMap } from "./map.js";
import { initializePhoto } from "./photo.js";
import { Session } from "./session.js";
import { clearStorage, saveFile, storageEvents } from "./storage.js";

const TEXT_FIELDS = "[data-action]:is(textarea, input[type=text], input[type=search])";
const LIVE_DELAY_MILLISECONDS = 300;
const DEFAULT_TAB = "translate";

const sessions = new Map();
let liveTimer;

/** Gradio calls this for each tab when it is first shown. */
export function mount(element) {
  const root = element.querySelector("[data-tab]");
  const isFirst = !document.querySelector("#app [aria-busy]");
  getSession(root.dataset.tab).mount(root);
  if (isFirst) openUrl();
}

function getSession(name) {
  if (!sessions.has(name)) sessions.set(name, new Session(name, refreshSessions));
  return sessions.get(name);
}

const findSession = (element) => getSession(element.closest("[data-tab]").dataset.tab);
const findTabButton = (name) => [...document.querySelectorAll("[role=tab]")].find((tab) => tab.dataset.tabId === name);
const findVisible = (selector) => [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());

function refreshSessions(source) {
  for (const session of sessions.values()) {
    if (session === source) continue;
    session.isStale = true;
    session.refreshIfStale();
  }
}

// Actions

function readAction(element, extraArguments) {
  const { action, arguments: fixedArguments, blocking } = element.dataset;
  const name = action.split(".").at(-1);
  return { name, arguments: { ...JSON.parse(fixedArguments), ...extraArguments }, isBlocking: blocking !== undefined };
}

function readField(field) {
  const value = field.type === "checkbox" ? field.checked : field.value;
  return { ...readAction(field, { value }), fieldId: field.id };
}

function runAction(element, extraArguments) {
  if (element.dataset.confirm && !confirm(element.dataset.confirm)) return;
  const [, tabName] = element.dataset.action.split(".").reverse();
  const session = tabName ? getSession(tabName) : findSession(element);
  session.dispatch(readAction(element, extraArguments));
  if (session === findSession(element)) return;
  findTabButton(tabName).click();
  document.getElementById("app").scrollIntoView();
}

function runFileAction(input, blobs) {
  const createId = () => crypto.getRandomValues(new Uint32Array(4)).reduce((id, n) => id + n.toString(16).padStart(8, 0), "");
  if (!blobs.length || (input.dataset.confirm && !confirm(input.dataset.confirm))) return;
  const files = blobs.map(({ name, size }) => ({ id: createId(), name, size }));
  const maxBytes = Number(input.closest("[data-tab]").dataset.maxUploadBytes);
  files.forEach(({ id, size }, index) => size <= maxBytes && saveFile(id, blobs[index]));
  findSession(input).dispatch(readAction(input, { files }));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action]:is(button, a)");
  if (!button || (button.hasAttribute("href") && (event.ctrlKey || event.metaKey))) return;
  event.preventDefault();
  const field = document.getElementById(button.dataset.cursorOf);
  runAction(button, field && { value: field.value, cursor: [...field.value.slice(0, field.selectionStart)].length });
});

document.addEventListener("click", ({ target }) => target.closest("[data-commit]") && findSession(target).commitDrafts());

document.addEventListener("input", ({ target }) => {
  if (!target.matches(TEXT_FIELDS)) return;
  const session = findSession(target);
  session.saveDraft(readField(target));
  clearTimeout(liveTimer);
  const isCleared = target.type === "search" && !target.value;
  if ("live" in target.dataset || isCleared) liveTimer = setTimeout(() => session.commitDrafts(), LIVE_DELAY_MILLISECONDS);
});

document.addEventListener("focusout", ({ target }) => {
  if (!target.matches?.(TEXT_FIELDS)) return;
  const session = findSession(target);
  queueMicrotask(() => session.commitDrafts()); // the event also fires while the page is being updated
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-action][type=file]")) {
    runFileAction(target, [...target.files]);
    target.value = "";
  } else if (target.matches("[data-action]") && !target.matches(TEXT_FIELDS)) {
    findSession(target).dispatch(readField(target));
  }
});

// A file that is pasted or dropped anywhere goes to the visible tab. Office apps paste text with an image of it.
for (const type of ["paste", "drop", "dragover"]) {
  document.addEventListener(type, (event) => {
    const transfer = event.clipboardData ?? event.dataTransfer;
    const input = findVisible("[data-action][type=file]");
    const isText = transfer.types.includes("text/plain") && event.target.matches?.(TEXT_FIELDS);
    if (!input || !transfer.types.includes("Files") || isText) return;
    event.preventDefault();
    if (type !== "dragover") runFileAction(input, [...transfer.files]);
  });
}

// Keyboard

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const hasModifier = event.ctrlKey || event.metaKey;
  if (event.isComposing) return;
  if (key === "Enter" && target.matches(TEXT_FIELDS) && (hasModifier || target.matches("input, [rows='1']"))) {
    event.preventDefault();
    findSession(target).commitDrafts();
  } else if (target.matches("[role=tab]") && (key === "ArrowLeft" || key === "ArrowRight")) {
    const tab = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
    tab?.focus();
    tab?.click();
  } else if (key === "Escape" || (hasModifier && key.toLowerCase() === "z" && !target.matches(TEXT_FIELDS))) {
    const shortcut = key === "Escape" ? key : `Control+${event.shiftKey ? "Shift+" : ""}Z`;
    const button = findVisible(`[aria-keyshortcuts="${shortcut}"]`);
    if (!button) return;
    event.preventDefault();
    if (key === "Escape") button.focus();
    button.click();
  }
});

// The URL

function pushUrl(parameters, method = "pushState") {
  const url = new URL(location);
  for (const name of ["tab", "code", "search"]) url.searchParams.delete(name);
  for (const [name, value] of new URLSearchParams(parameters)) url.searchParams.set(name, value);
  if (url.href !== location.href) history[method](null, "", url);
}

let isOpeningUrl = false;
let isUrlProvisional = false; // the tab's next rendering replaces the history entry, instead of adding one

function openUrl() {
  const parameters = new URLSearchParams(location.search);
  const [code, search] = ["code", "search"].map((name) => parameters.get(name) ?? "");
  const name = code ? "codes" : (parameters.get("tab") ?? DEFAULT_TAB);
  if (name === "codes" && findTabButton(name)) getSession(name).dispatch({ name: "open_url", arguments: { code, search } });
  isOpeningUrl = true;
  findTabButton(name)?.click();
  isOpeningUrl = false;
}

addEventListener("popstate", openUrl);

document.addEventListener("click", ({ target }) => {
  const name = target.closest("[role=tab]")?.dataset.tabId;
  if (!name) return;
  const session = sessions.get(name);
  const query = !session?.queue.length && session?.root?.querySelector("[data-query]")?.dataset.query;
  isUrlProvisional = !query;
  if (!isOpeningUrl) pushUrl(query || (name === DEFAULT_TAB ? {} : { tab: name }));
  requestAnimationFrame(() => session?.refreshIfStale());
});

document.addEventListener("rendered", ({ target }) => {
  const query = target.querySelector("[data-query]")?.dataset.query;
  if (query && target.checkVisibility() && !findSession(target).queue.length) {
    pushUrl(query, isUrlProvisional ? "replaceState" : "pushState");
    isUrlProvisional = false;
  }
  const field = target.querySelector("[data-autofocus]");
  if (field && !field.wasFocused && matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
  if (field) field.wasFocused = true;
});

// Storage

storageEvents.addEventListener("change", ({ detail: name }) => {
  const session = sessions.get(name);
  if (session?.root) session.send();
  refreshSessions(session);
});

storageEvents.addEventListener("failure", () => (document.getElementById("storage-warning").hidden = false));

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "clear-storage" || !confirm(target.dataset.confirm)) return;
  await clearStorage();
  location.reload();
});

// Chromium keeps empty boxes in the rows of a <textarea> that were laid out before the Chinese font arrived.
document.fonts.addEventListener("loadingdone", () => {
  for (const field of document.querySelectorAll("textarea")) {
    const { value, selectionStart, selectionEnd } = field;
    field.value = "";
    field.getBoundingClientRect();
    Object.assign(field, { value, selectionStart, selectionEnd });
  }
});

initializePhoto(runAction);
initializeMap(runAction);
