// Entering a hand: picking its cards, turning some face up, and laying them in groups.

import { deckOf, editionOf } from "../core/catalogue.js";
import { announce, h } from "../core/dom.js";
import { scratch, sweep, update } from "../core/store.js";
import { button, choice } from "../parts/controls.js";
import { faultList } from "../parts/faults.js";
import { drawnCard } from "./card.js";
import { inWords, supply } from "./deck.js";
import { addCard, cardsOf, groupNumbers } from "./holding.js";
import { picker } from "./picker.js";
import { typing } from "./typing.js";

const MOST_GROUPS = 9; // a link has one digit for the group

// What a tap on a held card does under each tab.
const TABS = {
  pick: {
    label: "Cards",
    verb: "Remove",
    tap: (held, holding) => holding.cards.splice(holding.cards.indexOf(held), 1),
    tools: pickTools,
  },
  up: {
    label: "Face up",
    verb: "Face up:",
    pressed: (held) => held.up,
    tap: (held) => (held.up = !held.up),
    tools: () => h("p.hint", "Tap the cards that lie face up on the table."),
  },
  split: {
    label: "Own split",
    verb: "In this group:",
    pressed: (held, holding) => held.group === openGroup(holding),
    tap(held, holding) {
      held.group = held.group === openGroup(holding) ? 0 : openGroup(holding);
    },
    tools: splitTools,
  },
};

const openGroup = (holding) => scratch(holding).group ?? 1;

/** `options`: the `rules`, the hand's `errors`, the cards held `elsewhere`, and its `tabs`. */
export function editor(holding, options) {
  const { rules, errors, tabs = Object.keys(TABS) } = options;
  const notes = scratch(holding);
  const open = notes.tab ?? "pick";
  const tab = TABS[open];
  const clear = () =>
    sweep(() => {
      holding.cards = [];
      Object.assign(notes, { tab: "pick", group: 1 });
    });
  const asButton = (held, face, props) =>
    button(face, () => update(() => tab.tap(held, holding)), {
      ...props,
      "aria-label": `${tab.verb} ${inWords(held.card, deckOf(rules))}`,
      "aria-pressed": tab.pressed?.(held, holding),
    });
  const labels = tabs.map((value) => ({ value, label: TABS[value].label }));
  return h(
    "div.editor",
    h(
      "div.bar",
      choice("What to enter", labels, open, (value) => (notes.tab = value), { class: "tabs" }),
      button("Clear", clear, { class: "quiet", disabled: !holding.cards.length }),
    ),
    heldCards(holding, options, asButton),
    faultList(errors),
    tab.tools(holding, options),
  );
}

/** The hand in a row, with a space for each card to come. `wrap` makes each card's element. */
export function heldCards(
  holding,
  { rules, errors },
  wrap = (_, face, props) => h("span", props, face),
) {
  const size = editionOf(rules).hand_size;
  const one = (held, place) => {
    const atFault = errors.some(({ pointer }) => pointer?.endsWith(`/cards/${place}`));
    const face = [
      drawnCard(held.card, deckOf(rules)),
      held.group > 0 && h("span.group-mark", h("span.unseen", "group "), held.group),
      held.up && h("span.up-mark", h("span.unseen", "face "), "up"),
    ];
    return wrap(held, face, { class: atFault ? "held at-fault" : "held" });
  };
  const spaces = Array.from({ length: size - holding.cards.length }, () => h("span.space"));
  return h("span.hand", { "--size": size }, holding.cards.map(one), spaces);
}

function pickTools(holding, { rules, elsewhere = [] }) {
  const deck = deckOf(rules);
  const size = editionOf(rules).hand_size;
  const inDeck = supply(deck, [...elsewhere, ...cardsOf(holding)]);
  const pick = (card) => {
    addCard(holding, card);
    announce(`${inWords(card, deck)}: ${holding.cards.length} of ${size}.`);
  };
  const isFull = holding.cards.length >= size;
  return h(
    "div.stack",
    { class: isFull && "full" },
    picker(deck, (card) => !isFull && inDeck(card), pick),
    isFull && !holding.typed
      ? h("p.hint", "The hand is full. Tap a card to take it out.")
      : typing(holding, rules),
  );
}

function splitTools(holding) {
  const count = Math.max(openGroup(holding), (groupNumbers(holding).at(-1) ?? 0) + 1);
  const groups = Array.from({ length: Math.min(count, MOST_GROUPS) }, (_, index) => ({
    value: index + 1,
    label: `Group ${index + 1}`,
  }));
  const gather = () =>
    update(() => {
      for (const held of holding.cards) held.group = 0;
      scratch(holding).group = 1;
    });
  return [
    choice("Choose a group, then tap its cards", groups, openGroup(holding), (value) => {
      scratch(holding).group = value;
    }),
    groupNumbers(holding).length > 0 && button("Take the split back", gather),
  ];
}
