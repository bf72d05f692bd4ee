// What surrounds every view: the masthead, the tabs and the rules in force.

import { catalogue, deckOf, editionOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { state, ui, update } from "../core/store.js";
import { button, icon } from "./controls.js";
import { toggleSharing } from "./share.js";

const SHARE = "M12 15V3m-4 4 4-4 4 4M5 12v8h14v-8";

function show(view) {
  update(() => (state.view = view));
  scrollTo(0, 0);
}

export const masthead = (views) =>
  h(
    "header.masthead",
    h("h1", h("img", { src: "web/onion.svg", alt: "", width: 32, height: 32 }), "Cripple Mr Onion"),
    ui.opened && [
      h("nav", { "aria-label": "Views" }, Object.entries(views).map(tab)),
      button([icon(SHARE), "Share"], toggleSharing, {
        class: "share",
        "aria-expanded": ui.sharing,
      }),
    ],
  );

const tab = ([view, { title, sign }]) =>
  button([icon(sign), title], () => show(view), { "aria-current": view === state.view && "page" });

export function footer(rules) {
  const all = catalogue.modifiers.length;
  const modifiers = rules.modifiers.length === all ? "all" : `${rules.modifiers.length} of ${all}`;
  const summary = `${editionOf(rules).title} · ${deckOf(rules).title} · ${modifiers} modifiers`;
  return h(
    "footer",
    button(summary, () => show("rules"), { class: "quiet" }),
    h("a", { href: "docs" }, "The API"),
  );
}
