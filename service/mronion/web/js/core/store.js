// The page's state. `state` is all that the link holds; `ui` is what a reload may forget.

import { catalogue, deckOf } from "./catalogue.js";
import { blankState, LinkError, NEWER, readLink, readRules, writeLink } from "./link.js";
import { recall } from "./memory.js";

const RESAVE_MS = 1000;

export const state = blankState();
export const ui = { opened: false, linkFault: null, needsKey: false, sharing: false };

let redraw;
let scratches = new WeakMap();

export function onChange(listener) {
  redraw = listener;
}

/** Make a change, write it to the link, and draw the page again. */
export function update(change = () => {}) {
  change();
  if (ui.opened) saveLink();
  redraw();
}

/** Like `update`, for a change that throws entries away: the browser's Back brings them back. */
export function sweep(change) {
  history.pushState(null, "");
  update(change);
}

/** Passing notes about one piece of the state, such as which of a hand's tabs is open. */
export function scratch(owner, initial = {}) {
  if (!scratches.has(owner)) scratches.set(owner, initial);
  return scratches.get(owner);
}

/** The rules that this browser remembers, or else the service's own. */
export function houseRules() {
  const kept = readRules(recall("rules"));
  return kept && deckOf(kept) ? kept : structuredClone(catalogue.defaults);
}

/** Take the state from the address. A link that cannot be read stays there, to be copied. */
export function openLink() {
  update(() => {
    try {
      Object.assign(state, location.hash ? linked() : { ...blankState(), rules: houseRules() });
      Object.assign(ui, { opened: true, linkFault: null });
      scratches = new WeakMap();
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      Object.assign(ui, { opened: false, linkFault: error.message });
    }
  });
}

// A link means the same to everyone, so the reader's house rules play no part in it.
function linked() {
  const found = readLink(location.hash);
  for (const owner of [found, found.round].filter(Boolean)) {
    owner.rules ??= structuredClone(catalogue.defaults);
    if (!deckOf(owner.rules)) throw new LinkError(NEWER);
  }
  return found;
}

function saveLink() {
  const link = writeLink(state);
  try {
    if (link !== location.hash) history.replaceState(null, "", link);
  } catch {
    setTimeout(update, RESAVE_MS); // Safari rations changes to the address
  }
}
