// Rules: the ladder of groupings, and beside it the house rules.

import { drawnCards } from "../cards/card.js";
import { editionOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { state, ui } from "../core/store.js";
import { capital } from "../core/words.js";
import { checkbox, felt, jump } from "../parts/controls.js";
import { houseRulesPanels } from "./house-rules.js";

export const rulesView = () => [h("div.column", ladder()), h("div.column", houseRulesPanels())];

function ladder() {
  const { rules } = state;
  const { groupings, fool_order, decks } = editionOf(rules);
  const canBeMade = ({ modifier, leftovers }) =>
    (!modifier || rules.modifiers.includes(modifier)) &&
    (!leftovers || leftovers === rules.leftovers);
  const usual = groupings.filter(canBeMade).reverse();
  const height = ({ kind }) => fool_order.indexOf(kind);
  const order = ui.fool ? [...usual].sort((a, b) => height(b) - height(a)) : usual;

  const rung = (grouping, place) => {
    const rise = usual.indexOf(grouping) - place; // by one, it only makes way for the others
    const arrow = h(
      "span",
      { role: "img", "aria-label": rise > 0 ? "up" : "down" },
      rise > 0 ? "▲" : "▼",
    );
    return h(
      "li.rung",
      { key: grouping.kind },
      h("span.place", place + 1),
      h(
        "div",
        h("h3", capital(grouping.name)),
        Math.abs(rise) > 1 && h("span.effect", arrow, Math.abs(rise)),
        h("p.hint", grouping.description),
      ),
      drawnCards(grouping.example, decks[0]),
    );
  };
  return felt(
    "The ladder",
    {},
    ui.fool ? "The ladder under the Fool" : "The ladder, highest first",
    h(
      "div.row.ends",
      checkbox("The Fool is declared", Boolean(ui.fool), (on) => (ui.fool = on)),
      jump("House rules ↓", ".panel"),
    ),
    h("ol.ladder", order.map(rung)),
  );
}
