// Typing cards. The page cannot read them: it has the hand evaluated and sees what comes back.

import { send } from "../core/answers.js";
import { announce, h } from "../core/dom.js";
import { scratch, update } from "../core/store.js";
import { counted } from "../core/words.js";
import { form, input } from "../parts/controls.js";
import { blamed, errorsOf, faultList } from "../parts/faults.js";
import { addCard, cardsOf } from "./holding.js";

export function typing(holding, rules) {
  const { refused } = scratch(holding);
  const errors = refused?.text === holding.typed ? errorsOf(refused.problem) : [];
  return form(
    { class: "typing" },
    () => addTyped(holding, rules),
    input(holding, "typed", {
      "aria-label": "Type cards",
      placeholder: "Or type: 7H, 10c, lady",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      ...blamed(errors, "typed-fault"),
    }),
    h("button", "Add"),
    faultList(errors, "typed-fault"),
  );
}

async function addTyped(holding, rules) {
  const text = holding.typed;
  if (!text.trim()) return;
  const held = cardsOf(holding);
  const { value, problem } = await send("evaluate", { cards: [...held, text], rules });
  update(() => {
    if (holding.typed !== text) return; // changed meanwhile, or already added by a second Enter
    scratch(holding).refused = problem && { text, problem };
    if (problem) return;
    const cards = [...value.groups.flatMap(cardsOf), ...value.unused];
    for (const card of held) cards.splice(cards.indexOf(card), 1);
    for (const card of cards) addCard(holding, card);
    holding.typed = "";
    announce(`${counted(cards.length, "card")} added.`);
  });
}
