// Betting: following a round at a real table. The page keeps the log and the API replays it.

import { holdingOf } from "../cards/holding.js";
import { ask } from "../core/answers.js";
import { named } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { state, sweep, update } from "../core/store.js";
import { counted, spoken } from "../core/words.js";
import { button, felt, panel } from "../parts/controls.js";
import { Faults } from "../parts/faults.js";
import { verdict } from "../parts/verdict.js";
import { carryOver } from "./seats.js";
import { setup } from "./setup.js";
import { roundRequest, turn } from "./turn.js";

export function bettingView() {
  const { round } = state;
  if (!round) return setup();
  const answer = ask("round", roundRequest(round));
  const { value, problem, pending } = answer;
  const undo = () =>
    update(() => {
      const { action, player, split } = round.actions.pop();
      // A shown hand comes back to be corrected, rather than entered again.
      const shown = action === "show" && named(value?.players ?? [], player);
      if (shown) round.showing = holdingOf(shown, split);
    });
  const leave = () => sweep(() => (state.round = null));
  return [
    h(
      "div.column",
      felt(
        "The table",
        answer,
        value ? headline(value) : "The round",
        value && table(value),
        new Faults(problem).rest(),
      ),
      value && !value.result && turn(value, pending),
      h(
        "div.row.ends",
        button("Undo", undo, { disabled: !round.actions.length }),
        value?.result
          ? button("Next round", () => nextRound(value), {
              class: "primary",
              disabled: Boolean(pending),
            })
          : button("Leave this round", leave, { class: "quiet" }),
      ),
    ),
    h(
      "div.column",
      value?.result?.showdown &&
        felt("The ruling", answer, "Showdown", verdict(value.result.showdown)),
      value && story(value),
    ),
  ];
}

function headline({ phase, to_act, result }) {
  if (!result) return [h("small", spoken(phase)), " ", h("bdi", to_act), " to act"];
  if (!result.winner) return "The round is void";
  return `${result.winner} wins${result.pot ? ` ${counted(result.pot, "token")}` : ""}`;
}

function table({ players, dealer, to_act, pot, result, next_round }) {
  const hasMoney = Boolean(state.round.betting);
  const row = ({ name, folded, paid, set_aside }) =>
    h(
      "tr",
      { class: folded ? "folded" : name === (to_act ?? result.winner) && "to-act" },
      h(
        "th",
        { scope: "row" },
        h("bdi", name),
        name === dealer && h("span.effect", "Dealer"),
        folded && h("span.effect", "Folded"),
      ),
      hasMoney && [h("td", paid), h("td", set_aside || "–")],
    );
  const columns = ["Player", ...(hasMoney ? ["Paid", "Set aside"] : [])];
  return [
    h(
      "div.stakes",
      hasMoney && h("p.pot", h("small", "Pot"), " ", h("strong", result?.pot ?? pot)),
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            columns.map((column) => h("th", { scope: "col" }, column)),
          ),
        ),
        h("tbody", players.map(row)),
      ),
    ),
    next_round?.eights_wild && h("p.hint", "Eights are wild in the next round."),
  ];
}

const story = ({ narration }) =>
  panel(
    "So far, latest first",
    h(
      "ol.story",
      { reversed: true },
      narration.map((line, key) => h("li", { key }, line)).reverse(),
    ),
  );

/** Back to the set-up, filled in for the next round, as players may come and go between rounds. */
function nextRound({ next_round }) {
  sweep(() => {
    carryOver(next_round);
    state.stakes.carried_pot = next_round.carried_pot ? String(next_round.carried_pot) : "";
    state.round = null;
  });
  scrollTo(0, 0);
}
