// The table's settings. A change is remembered by this browser; opening a link changes nothing.

import { catalogue, editionOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { remember } from "../core/memory.js";
import { houseRules, state, update } from "../core/store.js";
import { button, checkbox, choice, panel, toggled } from "../parts/controls.js";

function change(settings) {
  state.rules = { ...state.rules, ...settings };
  remember("rules", state.rules);
}

function changeEdition(edition) {
  const { decks, leftovers } = editionOf({ edition });
  const deck = decks.find(({ name }) => name === state.rules.deck) ?? decks[0];
  change({ edition, deck: deck.name, leftovers });
}

function setting(legend, name, entries, set = (value) => change({ [name]: value })) {
  const options = entries.map(({ name, title, description }) => ({
    value: name,
    label: title,
    hint: description,
  }));
  return choice(legend, options, state.rules[name], set);
}

const areSame = (a, b) => Object.keys(a).every((name) => String(a[name]) === String(b[name]));

export function houseRulesPanels() {
  const { rules } = state;
  const modifier = ({ number, name, title, description }) => {
    const set = (on) =>
      change({ modifiers: toggled(rules.modifiers, name, on, catalogue.modifiers) });
    return checkbox(`${number}. ${title}`, rules.modifiers.includes(name), set, {
      hint: description,
    });
  };
  const act = (label, action) => button(label, () => update(action));
  return [
    panel(
      "House rules",
      areSame(rules, houseRules())
        ? h("p.hint", "This browser remembers them, and every link carries them.")
        : [
            h("p.hint", "These came with the link, and differ from your own."),
            h(
              "div.row",
              act("Go back to mine", () => (state.rules = houseRules())),
              act("Make these mine", () => change({})),
            ),
          ],
      state.round &&
        !areSame(rules, state.round.rules) &&
        h("p.hint", "The round under Betting keeps the rules that it began with."),
      setting("Edition", "edition", catalogue.editions, changeEdition),
      setting("Deck", "deck", editionOf(rules).decks),
      setting("Leftovers", "leftovers", catalogue.leftovers),
      setting("Wild cards in a tie", "wild_tiebreak", catalogue.wild_tiebreak),
    ),
    panel("Modifiers", h("div", catalogue.modifiers.map(modifier))),
  ];
}
