// Asking for the API key, when the server wants one. It stays in this browser, never in the link.

import { h } from "../core/dom.js";
import { recall, remember } from "../core/memory.js";
import { scratch, ui } from "../core/store.js";
import { field, form } from "./controls.js";

const REFUSED = { detail: "The server did not accept that key. Check it and try again." };

export function keyPrompt(again) {
  const entry = scratch(keyPrompt, { key: "" });
  const save = () => {
    remember("key", entry.key.trim());
    ui.needsKey = false;
    again();
  };
  return form(
    { class: "panel notice", "aria-label": "Key needed" },
    save,
    h("h2", "This referee asks for a key"),
    h("p.hint", "Whoever runs the server can give you one. This browser remembers it."),
    field("API key", entry, "key", recall("key") === entry.key.trim() ? [REFUSED] : [], {
      type: "password",
      required: true,
      autofocus: true,
      pattern: "[ -~]+", // all that a header can carry
      title: "A key has only plain letters, digits and punctuation.",
    }),
    h("button.primary", "Use this key"),
  );
}
