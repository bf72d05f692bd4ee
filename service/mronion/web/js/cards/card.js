// One playing card, drawn.

import { h } from "../core/dom.js";
import { describe, inWords, rankSign } from "./deck.js";
import { COURTS, EMBLEMS, SUITS } from "./glyphs.js";

const glyph = (d, x, y, size, props) =>
  d && h("path", { d, transform: `translate(${x} ${y}) scale(${size / 24})`, ...props });

export function drawnCard(card, deck) {
  const { rank, suit, pair, name } = describe(card, deck);
  const [title, emblem] = EMBLEMS.get(name) ?? [name];
  const figure = COURTS[rank];
  return h(
    `svg.card.pair-${pair}`,
    {
      viewBox: "0 0 50 70",
      role: "img",
      "aria-label": inWords(card, deck),
      class: name && "named",
    },
    rank && h("text.rank", { x: rank === "T" ? 3 : 5, y: 21 }, rankSign(rank)),
    (name || figure) && glyph(SUITS[suit], 30, 6, 15),
    name && glyph(emblem, ...(rank ? [13, 27, 24] : [9, 14, 32]), { class: "emblem" }),
    name && h("text.title", { x: 25, y: 64 }, title),
    !name && figure && glyph(figure, 8, 30, 34),
    !name && !figure && glyph(SUITS[suit], 14, 33, 30),
  );
}

export const drawnCards = (cards, deck) =>
  h(
    "div.cards",
    cards.map((card) => drawnCard(card, deck)),
  );
