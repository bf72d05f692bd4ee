// The page's state as text for the link: `v1.` and then JSON in base64url.
// Links are kept for ever: a change to STATE is a new version, and the old ones must still open.

const VERSION = 1;

export class LinkError extends Error {}

const DAMAGED = "This link is damaged, perhaps cut short on its way. Ask for it again.";
export const NEWER = "This link is from a newer release of mronion. Upgrade the server to open it.";

function expect(condition) {
  if (!condition) throw new LinkError(DAMAGED);
}

// A shape reads a value from JSON, checking it and filling in what is left out, and writes it
// back with those defaults left out again.
const plain = (fallback, isValid) => ({
  read: (value = fallback) => (expect(isValid(value)), value),
  write: (value) => (value === fallback ? undefined : value),
});
const text = plain("", (value) => typeof value === "string");
const flag = plain(false, (value) => typeof value === "boolean");
const index = plain(0, (value) => Number.isSafeInteger(value) && value >= 0);
const oneOf = (...names) => plain(names[0], (value) => names.includes(value));
const isObject = (value) => value?.constructor === Object;

const list = (item, fewest = 0) => ({
  read(values = Array(fewest).fill()) {
    expect(Array.isArray(values) && values.length >= fewest);
    return values.map((value) => item.read(value));
  },
  write: (values) =>
    values.length ? values.map((value) => item.write(value) ?? value) : undefined,
});

const record = (fields) => {
  const each = (verb, value) =>
    Object.fromEntries(Object.entries(fields).map(([name, of]) => [name, of[verb](value[name])]));
  const isKnown = (name) => Object.hasOwn(fields, name);
  return {
    read(value = {}) {
      expect(isObject(value) && Object.keys(value).every(isKnown));
      return each("read", value);
    },
    write: (value) => each("write", value),
  };
};

const optional = (shape) => ({
  read: (value = null) => (value === null ? null : shape.read(value)),
  write: (value) => (value ? shape.write(value) : undefined),
});

const required = (shape) => ({
  read: (value) => (expect(value !== undefined), shape.read(value)),
  write: (value) => shape.write(value) ?? value,
});

// A piece of an API request, which the service checks.
const verbatim = { read: (value) => (expect(isObject(value)), value), write: (value) => value };

// `7H`, with `^` if it is face up and `/2` if it lies in the second group.
const held = {
  read(value) {
    const [, card, up, group] = /^([\w-]+)(\^)?(?:\/([1-9]))?$/.exec(text.read(value)) ?? [];
    expect(card);
    return { card, up: Boolean(up), group: Number(group ?? 0) };
  },
  write: ({ card, up, group }) => card + (up ? "^" : "") + (group ? `/${group}` : ""),
};

const rules = optional(
  record({
    edition: required(text),
    deck: required(text),
    modifiers: required(list(text)),
    leftovers: required(text),
    wild_tiebreak: required(text),
  }),
);
const holding = { cards: list(held), typed: text };
const opponents = plain(1, (value) => Number.isInteger(value) && value >= 1 && value <= 99);
const seat = record({ name: text, folded: flag, ...holding });

const STATE = record({
  view: oneOf("hand", "showdown", "betting", "rules"),
  rules,
  hand: record({ ...holding, effects: list(text), opponents, dealer: flag }),
  table: record({
    seats: list(seat, 2),
    dealer: index,
    eights_wild: flag,
    declarations: list(record({ seat: index, play: text })),
  }),
  stakes: record({ none: flag, stake: text, max_raise: text, carried_pot: text }),
  round: optional(
    record({
      version: plain(1, Number.isInteger), // of the log, as /v1/round numbers them
      rules,
      players: list(text, 2),
      dealer: text,
      eights_wild: flag,
      betting: optional(verbatim),
      actions: list(verbatim),
      showing: record(holding),
    }),
  ),
});

export const blankState = () => STATE.read();
export const blankSeat = () => seat.read();
export const blankHolding = () => record(holding).read();

/** Rules kept in this browser, or null if they are not in the shape that a link gives them. */
export function readRules(value) {
  try {
    return rules.read(value);
  } catch {
    return null;
  }
}

export function writeLink(state) {
  const json = JSON.stringify(STATE.write(state));
  const bytes = Array.from(new TextEncoder().encode(json), (byte) => String.fromCharCode(byte));
  const base64 = btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_");
  return `#v${VERSION}.${base64.replaceAll("=", "")}`;
}

export function readLink(hash) {
  // A link at the end of a sentence often brings the punctuation with it.
  const [, version, payload] = /^#v(\d+)\.(.*?)[.,;:!?)]*$/.exec(hash) ?? [];
  if (version > VERSION) throw new LinkError(NEWER);
  expect(Number(version) === VERSION);
  const state = STATE.read(decode(payload));
  const { seats, dealer, declarations } = state.table;
  expect(seats[dealer] && declarations.every(({ seat }) => seats[seat]));
  return state;
}

function decode(payload) {
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new LinkError(DAMAGED);
  }
}
