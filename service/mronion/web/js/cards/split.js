// A split, laid out as it would lie on the table.

import { deckOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { capital } from "../core/words.js";
import { sentences } from "../parts/controls.js";
import { drawnCard, drawnCards } from "./card.js";
import { inWords } from "./deck.js";

/** `deciding` is the index of the group to highlight; `run` is a run that cripples. */
export function drawnSplit(split, { deciding, run } = {}) {
  const deck = deckOf(split.rules);
  const shownRun = run ?? split.running_flush;
  const group = ({ kind, name, total, cards }, index) =>
    pile(
      [capital(name), kind !== "points" && h("span.total", h("span.unseen", "total "), total)],
      h(
        "div.cards",
        cards.map((played) => playedCard(played, deck)),
      ),
      index === deciding,
    );
  return h(
    "div.split",
    h(
      "div.piles",
      shownRun &&
        pile(`Running flush of ${shownRun.length}`, drawnCards(shownRun.cards, deck), run),
      split.groups.map(group),
      split.unused.length > 0 && pile("Unused", drawnCards(split.unused, deck), false, "unused"),
    ),
    sentences([...split.choices.map(({ reason }) => reason), ...split.notes], { class: "notes" }),
  );
}

const pile = (caption, cards, decides, kind) =>
  h(
    "figure.pile",
    { class: decides ? "deciding" : kind },
    h("figcaption", caption, decides && h("strong.tag", "decides")),
    cards,
  );

function playedCard({ card, value, how, stands_for }, deck) {
  const isMarked = how !== "natural";
  return h(
    "div.played",
    { class: isMarked && "marked" },
    drawnCard(card, deck),
    h("span.value", h("span.unseen", "counts "), value),
    isMarked && h("span.tag", how),
    stands_for && h("small", `as ${inWords(stands_for, deck)}`),
  );
}
