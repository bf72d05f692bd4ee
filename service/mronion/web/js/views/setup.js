// Before a round: the seats and the stakes.

import { send } from "../core/answers.js";
import { h } from "../core/dom.js";
import { blankHolding } from "../core/link.js";
import { scratch, state, update } from "../core/store.js";
import { checkbox, field, form, panel, typedNumber } from "../parts/controls.js";
import { Faults } from "../parts/faults.js";
import { seatHeading, seatNames, tableControls } from "./seats.js";
import { roundRequest } from "./turn.js";

const LOG_VERSION = 1;
const AMOUNTS = [
  ["stake", "Stake", "1"],
  ["max_raise", "Highest raise", "No limit"],
  ["carried_pot", "Pot carried over", "0"],
];

function newRound() {
  const { table, stakes, rules } = state;
  const typed = AMOUNTS.map(([name]) => name).filter((name) => stakes[name].trim());
  const amounts = Object.fromEntries(typed.map((name) => [name, typedNumber(stakes[name])]));
  return {
    version: LOG_VERSION,
    rules,
    players: seatNames(),
    dealer: seatNames()[table.dealer],
    eights_wild: table.eights_wild,
    betting: stakes.none ? null : { stake: 1, ...amounts },
    actions: [],
    showing: blankHolding(),
  };
}

async function begin() {
  const round = newRound();
  const { problem } = await send("round", roundRequest(round));
  update(() => {
    scratch(state.stakes).refused = problem && { round: JSON.stringify(round), problem };
    if (!problem) state.round ??= round;
  });
  if (!problem) scrollTo(0, 0);
}

export function setup() {
  const { table, stakes } = state;
  const { refused } = scratch(stakes);
  const faults = new Faults(refused?.round === JSON.stringify(newRound()) ? refused.problem : null);
  const amount = ([name, label, placeholder]) =>
    field(label, stakes, name, faults.at(`/betting/${name}`), {
      inputmode: "numeric",
      placeholder,
    });
  const players = panel(
    "Players, clockwise",
    table.seats.map((_, place) => seatHeading(place, faults.at(`/players/${place}`))),
    tableControls(faults),
  );
  return [
    h("div.column", players),
    form(
      { class: "panel", "aria-label": "Stakes" },
      begin,
      h("h2", "Stakes"),
      h(
        "p.hint",
        "The cards stay on your table. The referee keeps the pot and says whose turn it is.",
      ),
      !stakes.none && h("div.fields", AMOUNTS.map(amount)),
      h(
        "div.row",
        checkbox("Play without betting", stakes.none, (on) => (stakes.none = on)),
      ),
      faults.rest(begin),
      h("button.primary", "Start the round"),
    ),
  ];
}
