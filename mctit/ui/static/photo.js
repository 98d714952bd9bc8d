// The photo viewer: the comparison slider, zoom, the link between a box and its card, and marking a region.

import { placeBadges } from "./badges.js";
import { readValue, writeValue } from "./storage.js";

const settings = { english: 100, showsNumbers: readValue("shows_numbers", true), isMarking: false, isZoomed: false };
const resizeObserver = new ResizeObserver(([{ target }]) => placeBadges(target));
let shownPhoto;

/** `runAction(button, extraArguments)` runs the action of a button. */
export function initializePhoto(runAction) {
  document.addEventListener("rendered", ({ target }) => {
    const photo = target.querySelector(".photo");
    if (!photo) return;
    if (photo !== shownPhoto) settings.isZoomed = false;
    shownPhoto = photo;
    resizeObserver.disconnect();
    resizeObserver.observe(photo); // which also calls placeBadges once
    applySettings();
  });
  document.addEventListener("load", ({ target }) => target.id === "overlay" && placeBadges(shownPhoto), true);
  document.addEventListener("input", ({ target }) => target.id === "compare" && applySettings({ english: target.value }));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && applySettings({ isMarking: false }));
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#mark-region")) applySettings({ isMarking: !settings.isMarking });
    if (target.closest("#zoom")) toggleZoom();
    if (target.closest("#show-numbers")) {
      applySettings({ showsNumbers: !settings.showsNumbers });
      writeValue("shows_numbers", settings.showsNumbers);
    }
    const card = document.getElementById(target.closest(".photo [data-card]")?.dataset.card);
    card?.scrollIntoView({ block: "center", behavior: "smooth" });
    card?.querySelector(".edit")?.focus({ preventScroll: true });
  });
  for (const type of ["pointerover", "focusin"]) document.addEventListener(type, highlightLine);
  document.addEventListener("pointerdown", (event) => {
    if (settings.isMarking && event.target.closest(".photo")) markRegion(event, runAction);
  });
}

function applySettings(changes) {
  Object.assign(settings, changes);
  const root = document.querySelector("[data-tab=translate]");
  root.style.setProperty("--english", `${settings.english}%`);
  root.classList.toggle("hides-numbers", !settings.showsNumbers);
  root.classList.toggle("is-marking", settings.isMarking);
  root.classList.toggle("is-zoomed", settings.isZoomed);
  if (!root.querySelector("#compare")) return;
  root.querySelector("#zoom").ariaPressed = settings.isZoomed;
  root.querySelector("#compare").value = settings.english;
  root.querySelector("#show-numbers").ariaPressed = settings.showsNumbers;
  root.querySelector("#mark-region").ariaPressed = settings.isMarking;
}

/** Zooming in centers the first line, since a photo's corner is seldom of interest. */
function toggleZoom() {
  applySettings({ isZoomed: !settings.isZoomed });
  const stage = document.querySelector(".stage");
  const [frame, row] = [stage, stage.querySelector("polygon") ?? stage].map((element) => element.getBoundingClientRect());
  stage.scrollBy(row.x + row.width / 2 - frame.x - frame.width / 2, row.y + row.height / 2 - frame.y - frame.height / 2);
}

function highlightLine({ target }) {
  const id = target.closest?.("[data-card]")?.dataset.card ?? target.closest?.("#cards > li")?.id;
  for (const element of document.querySelectorAll(".is-highlighted")) element.classList.remove("is-highlighted");
  if (!id) return;
  for (const element of document.querySelectorAll(`#${id}, [data-card=${id}]`)) element.classList.add("is-highlighted");
}

function markRegion(start, runAction) {
  const photo = start.target.closest(".photo");
  const band = photo.appendChild(Object.assign(document.createElement("div"), { className: "band" }));
  const bounds = photo.getBoundingClientRect();
  const toFractions = (ends, origin, length) =>
    ends.map((end) => Math.min(Math.max((end - origin) / length, 0), 1)).sort((a, b) => a - b);
  const drawBand = (end) => {
    const [left, right] = toFractions([start.clientX, end.clientX], bounds.left, bounds.width);
    const [top, bottom] = toFractions([start.clientY, end.clientY], bounds.top, bounds.height);
    band.style.inset = [top, 1 - right, 1 - bottom, left].map((fraction) => `${100 * fraction}%`).join(" ");
    return [left, top, right, bottom];
  };
  start.preventDefault();
  photo.setPointerCapture(start.pointerId);
  photo.onpointermove = drawBand;
  photo.onpointerup = photo.onpointercancel = (end) => {
    photo.onpointermove = photo.onpointerup = photo.onpointercancel = null;
    if (end.type === "pointerup") runAction(photo, { region: drawBand(end) });
    band.remove();
    applySettings({ isMarking: false });
  };
}
