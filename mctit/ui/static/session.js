// One tab's exchange with the server; tab.py is the other side.
//
// Actions wait in a stored queue, and go out one at a time with the current state. The server keeps no state, so
// repeating one is safe. Each request aborts the one before it, so an older answer can never replace a newer state.

import { applyHtml } from "./morph.js";
import { deleteUnusedFiles, loadFile, readState, readValue, saveFile, updateState, writeValue } from "./storage.js";

const RETRY_MILLISECONDS = 1000;
const REFUSAL_STATUSES = [400, 413, 422]; // any other failure counts as a lost connection

class RefusalError extends Error {}

// The page must not move between pointerdown and click. Leaving a field is enough to start a request.
let pointerRelease;
addEventListener("pointerdown", ({ target }) => {
  if (!target.closest?.("button, a, summary")) return;
  pointerRelease = new Promise((resolve) => {
    addEventListener("click", resolve, { once: true });
    setTimeout(resolve, 500);
  });
});

export class Session {
  #controller;
  #awaitsAcknowledgment = false;
  #uploadedId = null;

  /** `onStateChange(session)` is called when an answer has changed this tab's state. */
  constructor(name, onStateChange) {
    const { queue, drafts } = readValue(`pending.${name}`, { queue: [], drafts: {} });
    Object.assign(this, { name, onStateChange, queue: [...queue, ...Object.values(drafts)], drafts: {} });
    this.isStale = true;
    this.isStopped = false;
  }

  mount(root) {
    this.root = root;
    this.status = root.querySelector(".status");
    this.status.querySelector(".stop").onclick = () => this.#stop();
    this.status.querySelector(".retry").onclick = () => this.send();
    this.status.querySelector(".dismiss").onclick = () => this.#showNotice("");
    this.send();
  }

  /** Queue `action`, {name, arguments}, after the text that has been typed so far. */
  dispatch(action) {
    this.queue.push(...Object.values(this.drafts), ...(action ? [action] : []));
    this.drafts = {};
    this.#savePending();
    if (!this.root) return;
    this.#blockPanel();
    if (action) this.#showNotice("");
    if (!this.#awaitsAcknowledgment) this.send();
  }

  /** Store the action of a field that is being typed in. */
  saveDraft(action) {
    this.drafts[action.fieldId] = action;
    this.#savePending();
  }

  commitDrafts() {
    if (Object.keys(this.drafts).length) this.dispatch();
  }

  refreshIfStale() {
    if (this.isStale && !this.isStopped && this.root?.checkVisibility()) this.dispatch();
  }

  /** Abort the request in progress, and send the first queued action, or else only ask for the tab's HTML. */
  async send() {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    const [action] = this.queue;
    this.#awaitsAcknowledgment = Boolean(action);
    this.isStale = this.isStopped = false;
    if (this.status.dataset.notice === "retry") this.#showNotice("");
    this.#showProgress({ label: "Working" });
    const error = await this.#exchange(action, signal).catch((reason) => reason);
    if (signal.aborted) return;
    this.#uploadedId = null;
    this.#showProgress(null);
    if (error instanceof RefusalError) {
      this.#showNotice(error.message, "error");
    } else if (error) {
      console.warn(error);
      this.#awaitsAcknowledgment = false;
      this.#showNotice("No connection to the server. Your work is kept in this browser; retrying…", "offline");
      setTimeout(() => signal.aborted || this.send(), RETRY_MILLISECONDS);
    }
    if (this.#awaitsAcknowledgment) this.#acknowledge(); // it failed, and would fail again
    this.#blockPanel();
  }

  async #exchange(action, signal) {
    const keys = [...this.root.querySelectorAll("[data-key]")].map(({ id, dataset }) => [id, dataset.key]);
    const body = JSON.stringify({ state: readState(), action, keys: Object.fromEntries(keys) }, (_, value) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    const headers = { "Content-Type": "application/json" };
    const response = await request(`app/tabs/${this.name}`, { method: "POST", headers, body, signal });
    if (this.status.dataset.notice === "offline") this.#showNotice("");
    for await (const message of readMessages(response)) {
      await Promise.all(Object.entries(message.files ?? {}).map(([id, text]) => saveFile(id, new Blob([text]))));
      if (message.html) await pointerRelease;
      signal.throwIfAborted();
      if (message.missing) return this.#upload(message.missing, signal);
      if (message.end) return;
      this.#applyMessage(message, action);
    }
    throw new Error("the answer was cut off");
  }

  #applyMessage({ state, html, progress, download, error, can_retry, acknowledged }, action) {
    if (state) {
      updateState(this.name, state);
      this.onStateChange(this);
    }
    if (html) {
      const pending = [...this.queue, ...Object.values(this.drafts)];
      applyHtml(html, (field) => pending.some(({ fieldId }) => fieldId === field.id));
      this.#blockPanel();
      this.root.dispatchEvent(new Event("rendered", { bubbles: true }));
    }
    if (progress) this.#showProgress(progress);
    if (progress && action) action.isCancelable = true;
    if (download) saveDownload(download);
    if (error) this.#showNotice(error, can_retry ? "retry" : "error");
    if (acknowledged) this.#acknowledge();
  }

  #acknowledge() {
    const action = this.queue.shift();
    this.#awaitsAcknowledgment = false;
    this.#savePending();
    if (action.isBlocking) setTimeout(deleteUnusedFiles, RETRY_MILLISECONDS);
    if (this.queue.length) this.send();
  }

  /** Upload `files`, which the server lacks, and repeat the request. */
  async #upload(files, signal) {
    if (this.#uploadedId === files[0].id) throw new RefusalError(`The server has no room for ${files[0].name}.`);
    if (this.queue[0]?.isBlocking) this.queue[0].isCancelable = true;
    for (const [index, file] of files.entries()) {
      const body = await loadFile(file.id);
      signal.throwIfAborted();
      if (!body && index === 0) return this.#askForFile(file);
      this.#showProgress({ label: `Uploading ${file.name}` });
      if (body) await request(`app/files/${file.id}`, { method: "PUT", body, signal });
    }
    signal.throwIfAborted();
    this.#uploadedId = files[0].id;
    this.send();
  }

  #askForFile(file) {
    this.#showNotice(`Upload ${file.name} again: neither the server nor this browser still has it.`, "missing");
    const input = this.status.querySelector("input");
    input.onchange = async () => {
      const [chosen] = input.files;
      if (chosen?.size === file.size) {
        await saveFile(file.id, chosen);
        this.#showNotice("");
        this.send();
      } else {
        this.#showNotice(`That is a different file. Upload ${file.name} again.`, "missing");
      }
      input.value = "";
    };
  }

  #stop() {
    this.#controller.abort();
    const isCanceled = this.#awaitsAcknowledgment && this.queue[0].isCancelable;
    if (isCanceled) this.queue.shift();
    this.#awaitsAcknowledgment = false;
    this.isStopped = true;
    this.#savePending();
    this.#blockPanel();
    this.#showProgress(null);
    this.#showNotice("Stopped.", "retry");
  }

  #savePending() {
    writeValue(`pending.${this.name}`, { queue: this.queue, drafts: this.drafts });
  }

  /** An action that replaces the tab's content blocks it, since a click there would address the old content. */
  #blockPanel() {
    const workspace = this.root.querySelector(".workspace");
    if (workspace) workspace.inert = this.queue.some(({ isBlocking }) => isBlocking);
  }

  #showProgress(progress) {
    this.root.ariaBusy = Boolean(progress);
    if (!progress) return;
    const bar = this.status.querySelector("progress");
    this.status.querySelector(".progress-label").textContent = progress.label;
    if (progress.total_count) Object.assign(bar, { max: progress.total_count, value: progress.done_count });
    else bar.removeAttribute("value");
  }

  #showNotice(text, kind = "") {
    this.status.dataset.notice = kind;
    this.status.querySelector("[role=alert]").textContent = text;
  }
}

async function request(url, options) {
  const response = await fetch(url, options);
  if (REFUSAL_STATUSES.includes(response.status)) {
    const { detail } = await response.json().catch(() => ({ detail: `HTTP status ${response.status}` }));
    throw new RefusalError(`The server refused the request: ${detail}.`);
  }
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response;
}

/** Yield the objects of a stream of JSON lines. */
async function* readMessages(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinishedLine = "";
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

async function saveDownload({ name, url }) {
  const href = URL.createObjectURL(await (await fetch(url)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
