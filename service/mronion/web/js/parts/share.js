// Sending the link to the table.

import { h } from "../core/dom.js";
import { blankSeat, blankState, writeLink } from "../core/link.js";
import { state, ui, update } from "../core/store.js";
import { button } from "./controls.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export const toggleSharing = () => update(() => (ui.sharing = !ui.sharing));

/** A link to this view alone, so that sending the pot to the table does not send one's hand. */
function viewLink() {
  const { view, rules, hand, table, stakes, round } = state;
  const names = table.seats.map(({ name }) => ({ ...blankSeat(), name }));
  const parts = {
    hand: { hand },
    showdown: { table },
    betting: { table: { ...table, seats: names, declarations: [] }, stakes, round },
  };
  return new URL(writeLink({ ...blankState(), view, rules, ...parts[view] }), location).href;
}

export function sharing() {
  const url = viewLink();
  // A phone on the home network has plain HTTP, where there is no navigator.clipboard.
  const copy = () => {
    document.getElementById("link").select();
    update(() => (ui.copied = document.execCommand("copy") && url));
  };
  const send = () => navigator.share({ title: document.title, url }).catch(() => {});
  return h(
    "section.panel.notice",
    { "aria-label": "Share" },
    h("h2", "Send this to the table"),
    h("p.hint", "The link holds this view and the rules, and nothing from the other views."),
    LOOPBACK.test(location.hostname) &&
      h(
        "p.hint",
        "It opens on this computer only. For others, open the page by its network address.",
      ),
    h("input", { id: "link", "aria-label": "Link", readonly: true, value: url }),
    h(
      "div.row",
      button("Copy link", copy, { class: "primary", autofocus: true }),
      navigator.share && button("Send…", send),
      button("Close", toggleSharing, { class: "quiet" }),
      h("span.hint", { role: "status" }, ui.copied === url && "Copied."),
    ),
  );
}
