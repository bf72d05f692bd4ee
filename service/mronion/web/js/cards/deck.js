// Looking cards up in a deck of the catalogue.

import { capital } from "../core/words.js";

const SUIT_OF_LETTER = { S: "spades", C: "clubs", H: "hearts", D: "diamonds" };
const CANONICAL = /^([2-9ATJQKP])(?:([SCHD])|-([a-z]+))?$/;
const RANK_WORDS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king", P: "picture" };

/** The deck's own spelling. A character picked under another deck is still held by its name. */
export const spelling = (card, deck) => deck.characters[card]?.card ?? card;

/** `face` is the card without its mark; `name` is its character's or Arcana's, if it has one. */
export function describe(written, deck) {
  const card = spelling(written, deck);
  const [character, marked] =
    Object.entries(deck.characters).find(([, each]) => each.card === card) ?? [];
  const face = marked?.face ?? card;
  const [, rank, letter, word] = CANONICAL.exec(face) ?? [];
  const suit = SUIT_OF_LETTER[letter] ?? word;
  const pair = deck.suit_pairs.findIndex((suits) => suits.includes(suit));
  return { face, rank, suit, pair, name: rank ? character : card };
}

export const rankSign = (rank) => (rank === "T" ? "10" : rank);

export function inWords(card, deck) {
  const { rank, suit, name } = describe(card, deck);
  const face = rank && (RANK_WORDS[rank] ?? rank) + (suit ? ` of ${suit}` : "");
  const title = name && (name === "atuin" ? "A’Tuin" : capital(name));
  return [title, face].filter(Boolean).join(", ");
}

/** The deck's faces, a row for each suit, and the cards that only a name can pick. */
export function layOut(deck) {
  const rows = new Map(deck.suit_pairs.flat().map((suit) => [suit, new Set()]));
  const byName = new Set();
  for (const card of deck.cards) {
    const { face, suit } = describe(card, deck);
    rows.get(suit)?.add(face);
    if (!suit || face !== card) byName.add(card);
  }
  return { rows: [...rows.values()].map((row) => [...row]), byName: [...byName] };
}

/** A function that tells whether the deck still has a card, once `taken` are out of it. */
export function supply(deck, taken) {
  const left = new Map();
  const count = (card, change) => {
    for (const each of new Set([card, describe(card, deck).face])) {
      left.set(each, (left.get(each) ?? 0) + change);
    }
  };
  for (const card of deck.cards) count(card, 1);
  for (const card of taken) count(card, -1);
  return (card) => left.get(card) > 0 && left.get(describe(card, deck).face) > 0;
}
