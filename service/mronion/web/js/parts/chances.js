// Shares of wins, as bars.

import { editionOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { capital, percent } from "../core/words.js";

const MOST_GROUPINGS = 5;

export const chance = (label, share, error) =>
  h(
    "li.chance",
    h("div", label),
    h("strong", percent(share), error > 0 && h("small", ` ±${(error * 100).toFixed(1)}`)),
    h("span.meter", { "--share": share }),
  );

export const winChance = ({ name, win, standard_error }) => chance(name, win, standard_error);

export const dealsBehind = ({ exact, samples }) =>
  exact
    ? "Exact: every possible deal was counted."
    : `From ${samples.toLocaleString("en")} random deals; ± is one standard error.`;

export function likeliestGroupings({ top_groupings }, rules) {
  const nameOf = (kind) => editionOf(rules).groupings.find((each) => each.kind === kind)?.name;
  return h(
    "ul.chances",
    Object.entries(top_groupings)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_GROUPINGS)
      .map(([kind, share]) => chance(capital(nameOf(kind) ?? kind), share)),
  );
}
