// For an unfinished hand: the odds, and what to throw away. Both cost work, so they wait to be asked.

import { drawnCards } from "../cards/card.js";
import { cardsOf } from "../cards/holding.js";
import { ask } from "../core/answers.js";
import { deckOf, editionOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { scratch, state, update } from "../core/store.js";
import { chance, dealsBehind, likeliestGroupings, winChance } from "../parts/chances.js";
import { button, checkbox, choice, panel, sentences } from "../parts/controls.js";
import { Faults } from "../parts/faults.js";

const MOST_OPTIONS = 5;
const WILD = "eights_wild"; // the one effect that both routes take

export function advice() {
  const { hand, rules } = state;
  const { hand_size, first_deal, max_players } = editionOf(rules);
  if (hand.cards.length >= hand_size) return null;

  const notes = scratch(hand);
  const canDraw = hand.cards.length === first_deal;
  const asking = notes.asking === drawAdvice && !canDraw ? null : notes.asking;
  const offer = (label, question) =>
    button(label, () => update(() => (notes.asking = asking === question ? null : question)), {
      "aria-expanded": asking === question,
    });
  const counts = Array.from({ length: max_players - 1 }, (_, index) => index + 1);
  const opponents = Math.min(hand.opponents, counts.length);
  const table = { rules, eights_wild: hand.effects.includes(WILD) };
  return panel(
    "Cards to come",
    h(
      "div.row",
      canDraw && offer("What should I swap?", drawAdvice),
      offer("What are my odds?", odds),
    ),
    asking && [
      h(
        "div.row.ends",
        choice(
          "Opponents",
          counts.map((value) => ({ value, label: value })),
          opponents,
          (value) => (hand.opponents = value),
        ),
        checkbox("I deal", hand.dealer, (on) => (hand.dealer = on)),
      ),
      asking(cardsOf(hand), opponents, table),
      hand.effects.some((effect) => effect !== WILD) &&
        h("p.hint", "Of the effects on this hand, only wild eights are reckoned with here."),
    ],
  );
}

const answered = ({ value, problem, pending }, show) =>
  h(
    "div.stack",
    { "aria-busy": Boolean(pending), "aria-live": "polite" },
    value ? show(value) : new Faults(problem).rest() || h("p.hint", "Dealing…"),
  );

function drawAdvice(cards, opponents, table) {
  const option = ({ discard, win, standard_error }) => {
    const label = discard.length
      ? ["Swap", drawnCards(discard, deckOf(table.rules))]
      : "Keep them all";
    return chance(label, win, standard_error);
  };
  // Standing pat is always shown, as the yardstick.
  const isShown = ({ discard }, place) => place < MOST_OPTIONS || !discard.length;
  const request = { cards, opponents, dealer: state.hand.dealer, ...table };
  return answered(ask("draw", request), (value) => [
    h("h3", "Your chance to win"),
    h("ol.chances", value.options.filter(isShown).map(option)),
    sentences([dealsBehind(value), ...value.assumptions], { class: "notes" }),
  ]);
}

function odds(cards, opponents, table) {
  const others = Array.from({ length: opponents }, (_, index) => ({
    name: `Opponent ${index + 1}`,
    cards: [],
  }));
  const players = [{ name: "You", cards }, ...others];
  const dealer = players.at(state.hand.dealer ? 0 : -1).name;
  return answered(ask("odds", { players, dealer, ...table }), (value) => {
    const you = value.players.find(({ name }) => name === "You");
    return [
      h("h3", "Your chance to win"),
      h("ul.chances", winChance(you)),
      h("h3", "Your top grouping in the end"),
      likeliestGroupings(you, table.rules),
      h("p.hint", dealsBehind(value)),
    ];
  });
}
