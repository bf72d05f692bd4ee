// One turn of a round: a control for each action that the API says is legal.

import { supply } from "../cards/deck.js";
import { editor } from "../cards/editor.js";
import { cardsOf, handFields } from "../cards/holding.js";
import { picker } from "../cards/picker.js";
import { addTyped } from "../cards/typing.js";
import { send } from "../core/answers.js";
import { catalogue, deckOf, named } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { blankHolding } from "../core/link.js";
import { scratch, state, update } from "../core/store.js";
import { spoken } from "../core/words.js";
import { button, choice, form, input, typedNumber } from "../parts/controls.js";
import { blamed, errorsOf, faultList } from "../parts/faults.js";

const MOST_BUTTONS = 6; // a number with more choices than this is typed

export function roundRequest({ showing, betting, actions, ...round }, ...more) {
  return { ...round, ...(betting && { betting }), actions: [...actions, ...more] };
}

/** What is half entered in this turn. It goes when the log gains or loses an action. */
function turnNotes() {
  const notes = scratch(state.round);
  const at = state.round.actions.length;
  if (notes.turn?.at !== at) notes.turn = { at, typed: {} };
  return notes.turn;
}

/** An action enters the log only once the API has accepted it. */
async function take(action) {
  const { round } = state;
  const notes = turnNotes();
  if (notes.sending) return;
  update(() => (notes.sending = true));
  const { problem } = await send("round", roundRequest(round, action));
  update(() => {
    Object.assign(notes, { sending: false, refused: problem && { ...action, problem } });
    if (problem || state.round !== round || turnNotes() !== notes) return;
    round.actions.push(action);
    if (action.action === "show") round.showing = blankHolding();
  });
}

function errorsFor(action) {
  const { refused } = turnNotes();
  return refused?.action === action ? errorsOf(refused.problem) : [];
}

export function turn(table, pending) {
  const { to_act, legal_actions, phase } = table;
  const control = (legal) => {
    const act = (fields) => take({ player: to_act, action: legal.action, ...fields });
    if (legal.action === "show") return showing(table, act);
    if (legal.action === "choose") return phase === "redraw" && choosing(table, act);
    return legal.action !== "declare" && betting(legal, act);
  };
  return h(
    "fieldset.panel.turn",
    { disabled: Boolean(pending), "aria-busy": Boolean(turnNotes().sending) },
    h("legend.unseen", `What ${to_act} does`),
    legal_actions.map((legal) => h("div.stack", { key: legal.action }, control(legal))),
    declaring(table),
  );
}

function betting(legal, act) {
  const { action, field, min, max, cost, description } = legal;
  const errors = errorsFor(action);
  let control;
  if (!field || min === max) {
    control = button(spoken(description), () => act(field && { [field]: min }));
  } else if (field === "count" && max - min < MOST_BUTTONS) {
    const one = (count) =>
      button(count, () => act({ count }), { "aria-label": `${spoken(action)} ${count}` });
    control = h(
      "div.counts",
      h("span", spoken(action), cost > 0 && h("small", `${cost} a card`)),
      Array.from({ length: max - min + 1 }, (_, index) => one(min + index)),
    );
  } else {
    control = stepper(legal, errors, act);
  }
  return [control, faultList(errors, `${action}-fault`)];
}

/** "Bet 2", "Match 2", "Match 2 and raise 3". */
function label({ action, field, cost }, number) {
  if (field !== "raise") return `${spoken(action)} ${number}`;
  return [spoken(action), cost, number && `and raise ${number}`].filter(Boolean).join(" ");
}

function stepper(legal, errors, act) {
  const { action, field, min, max } = legal;
  const { typed } = turnNotes();
  typed[action] ??= String(min);
  const number = typedNumber(typed[action]);
  const step = (sign, name, by) => {
    const next = Math.max(min, Math.min(max, (Number(number) || 0) + by));
    return button(sign, () => update(() => (typed[action] = String(next))), { "aria-label": name });
  };
  return form(
    { class: "stepper" },
    () => act({ [field]: number }),
    h("button.primary", label(legal, Number.isSafeInteger(number) ? number : "")),
    step("−", "Less", -1),
    h(
      "label",
      h("small", spoken(field)),
      input(typed, action, { inputmode: "numeric", ...blamed(errors, `${action}-fault`) }),
    ),
    step("+", "More", 1),
  );
}

const onTable = ({ players }) => players.flatMap(({ cards }) => cards ?? []);

function showing(table, act) {
  const { showing, rules } = state.round;
  const show = async () => (await addTyped(showing, rules)) && act(handFields(showing));
  const { refused } = turnNotes();
  const isAsRefused = String(refused?.cards) === String(cardsOf(showing));
  const others = { players: table.players.filter(({ name }) => name !== table.to_act) };
  return [
    editor(showing, {
      rules,
      errors: isAsRefused ? errorsFor("show") : [],
      elsewhere: onTable(others),
    }),
    button("Show this hand", show, { class: "primary" }),
  ];
}

function choosing(table, act) {
  const deck = deckOf(state.round.rules);
  return [
    h("p.hint", `Tap the card that ${table.to_act} keeps, of the two offered.`),
    picker(deck, supply(deck, onTable(table)), (card) => act({ card })),
    faultList(errorsFor("choose")),
  ];
}

// A declaration needs no turn, so it is offered for everyone who has one to make.
function declaring({ players, to_act }) {
  const able = players.filter(({ may_declare }) => may_declare.length);
  if (!able.length) return null;
  const notes = turnNotes();
  const declarer = named(able, notes.declarer ?? to_act) ?? able[0];
  const offer = (play) => {
    const { title, description } = named(catalogue.plays, play);
    const declare = () => take({ player: declarer.name, action: "declare", play });
    return button([h("strong", title), h("small", description)], declare, { class: "offer" });
  };
  const toggle = () => update(() => (notes.declaring = !notes.declaring));
  return [
    button("Declare a card…", toggle, {
      class: "quiet",
      "aria-expanded": Boolean(notes.declaring),
    }),
    notes.declaring && [
      choice(
        "Who declares?",
        able.map(({ name }) => ({ value: name, label: name })),
        declarer.name,
        (name) => (notes.declarer = name),
      ),
      faultList(errorsFor("declare")),
      declarer.may_declare.map(offer),
    ],
  ];
}
