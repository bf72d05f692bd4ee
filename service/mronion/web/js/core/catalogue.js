// The answer to GET /v1/rules: all that the page knows about the game.

export const catalogue = {};

export const named = (list, name) => list.find((each) => each.name === name);
export const titleOf = (list, name) => named(list, name)?.title ?? name;

export const editionOf = (rules) => named(catalogue.editions, rules.edition);
export const deckOf = (rules) => named(editionOf(rules)?.decks ?? [], rules.deck);
