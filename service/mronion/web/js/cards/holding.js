// A holding is the cards that somebody has entered: `{cards: [{card, up, group}], typed}`.

import { blankHolding } from "../core/link.js";

export const cardsOf = (holding) => holding.cards.map(({ card }) => card);

export function addCard(holding, card) {
  holding.cards.push({ card, up: false, group: 0 });
}

/** The numbers of the groups laid down, in the order that `splitOf` gives them. */
export const groupNumbers = (holding) =>
  [...new Set(holding.cards.map(({ group }) => group))].filter(Boolean).sort();

const cardsWhere = (holding, test) => cardsOf({ cards: holding.cards.filter(test) });

export const splitOf = (holding) =>
  groupNumbers(holding).map((number) => cardsWhere(holding, ({ group }) => group === number));

/** The holding as the fields of a request. */
export function handFields(holding) {
  const faceUp = cardsWhere(holding, ({ up }) => up);
  const split = splitOf(holding);
  return {
    cards: cardsOf(holding),
    ...(faceUp.length > 0 && { face_up: faceUp }),
    ...(split.length > 0 && { split }),
  };
}

/** A hand as the API lists it, as a holding. */
export function holdingOf({ cards, face_up }) {
  const holding = blankHolding();
  for (const card of cards) addCard(holding, card);
  for (const card of face_up)
    holding.cards.find((held) => held.card === card && !held.up).up = true;
  return holding;
}

/** Where the API points when it finds fault with `handFields`. */
export const handPointers = (base) =>
  ["cards", "face_up", "split"].map((name) => `${base}/${name}`);
