// The suits' signs and the characters' emblems, as SVG paths on a 24 by 24 grid.

const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const SUITS = {
  spades:
    "M12 1C9 6 2.5 9 2.5 14a4.7 4.7 0 0 0 8.3 3c-.2 2.5-1 4.3-2.8 6h8c-1.8-1.7-2.6-3.5-2.8-6" +
    "a4.7 4.7 0 0 0 8.3-3C21.5 9 15 6 12 1z",
  clubs:
    "M8.3 9.6a5 5 0 1 1 7.4 0 5 5 0 1 1-2.6 7c.1 2.8 1 4.7 2.9 6.4H8c1.9-1.7 2.8-3.6 2.9-6.4" +
    "a5 5 0 1 1-2.6-7z",
  hearts:
    "M12 22.5C9 17.5 1.5 13.5 1.5 8a5.4 5.4 0 0 1 10.5-1.8A5.4 5.4 0 0 1 22.5 8c0 5.5-7.5 9.5-10.5 14.5z",
  diamonds: "M12 .5Q16 7 21 12q-5 5-9 11.5Q8 17 3 12q5-5 9-11.5z",
  axes: "M11 1h2v6q4 0 6-5 7 7 0 15-2-5-6-5v11h-2V12q-4 0-6 5-7-8 0-15 2 5 6 5z",
  tridents:
    "m12 0 3 6h-1.8v7C17 13 18 11 18 8h-1.7l3-6 2.7 6h-1.6c0 5-2.4 7.4-7.2 7.4V24h-2.4v-8.6" +
    "C6 15.4 3.6 13 3.6 8H2l2.7-6 3 6H6c0 3 1 5 4.8 5V6H9z",
  roses:
    "M7.3 5.8a4.7 4.7 0 1 1 9.4 0 4.7 4.7 0 1 1 2.9 8.9 4.7 4.7 0 1 1-7.6 5.5" +
    ` 4.7 4.7 0 1 1-7.6-5.5 4.7 4.7 0 1 1 2.9-8.9z${dot(12, 12.2, 4.2)}${dot(12, 12.2, 2.6)}`,
  doves:
    "M3 2c6 1 10 4 11.5 8 .5-5 6-5.5 7-2L24 9.5l-2.5 1C21.5 17 16 20 9 19l-4 4-5-6 8-2.5" +
    `C4 12 2.5 7 3 2z${dot(18.6, 8.8, 0.9)}`,
  swords: "m12 0 2.5 4v11H19v2.5h-5.7v3a2 2 0 1 1-2.6 0v-3H5V15h4.5V4z",
  staves:
    "M2 20.5 9 11 7.5 7.5 9.5 6.5 11 8.5 15 2.5c3-3.5 9.5 2 6 6l-5 4 2.5 1.5-1 2-4-1.5L4.5 23z",
  cups: "M4 2h16c0 7-2 11-6.7 12.3v4.7l4.7 2v2H6v-2l4.7-2v-4.7C6 13 4 9 4 2z",
  coins: `${dot(12, 12, 11)}${dot(12, 12, 8.8)}${dot(12, 12, 7.4)}M9 9h6v6H9z`,
  octograms:
    "m12 0 3.5 3.5h5v5L24 12l-3.5 3.5v5h-5L12 24l-3.5-3.5h-5v-5L0 12l3.5-3.5v-5h5z" +
    dot(12, 12, 4),
  elephants:
    "M1 12c0-5 3-7 8-7h4c4-3 10.5-1 10.5 5v9h-3v-6l-3.5 1.5V21h-4v-5H6v5H1.5z" + dot(19, 8, 1.1),
  turtles:
    "M2 15C2 2 18 2 18 12c0-5 6-5 6-1.5 0 2-2 2.5-3 3L19.5 15zM0 16.2h19l-2 1.5 1 3.3h-4l-1-3H7l-1 3H2l1-3z",
  crowns: "m1 5 6 6 5-9 5 9 6-6-2.5 13h-17zM3.5 19.5h17V22h-17z",
};

const HAT = "M1 20q2-2 5-2.5L11 3l8-2-4 4.5 3 12q3 .5 5 2.5-11 5-22 0zM12 10l-2 3.5 2 3.5 2-3.5z";

/** By the name of a character or an Arcana card: the word that fits on the card, and its emblem. */
export const EMBLEMS = new Map(
  Object.entries({
    lady: [
      "Lady",
      "M6 2h12q4 0 4 4v12q0 4-4 4H6q-4 0-4-4V6q0-4 4-4z" +
        dot(7, 7, 2) +
        dot(12, 12, 2) +
        dot(17, 17, 2),
    ],
    fate: ["Fate", `M0 12Q12-3 24 12 12 27 0 12z${dot(12, 12, 5.4)}${dot(12, 12, 3)}`],
    atuin: ["A’Tuin", SUITS.turtles],
    sender: ["Sender", SUITS.octograms],
    death: [
      "Death",
      "M4 1h16v2h-2q0 6-4.5 9Q18 15 18 21h2v2H4v-2h2q0-6 4.5-9Q6 9 6 3H4zM8 3l.4 3h7.2l.4-3z",
    ],
    archchancellor: ["Archch.", HAT],
    fool: [
      "Fool",
      "M5 19q1-7-3-7 3-6 7 1 0-6 3-9 3 3 3 9 4-7 7-1-4 0-3 7zM5 20h14v3H5z" +
        dot(2, 14.5, 1.8) +
        dot(12, 2, 1.8) +
        dot(22, 14.5, 1.8),
    ],
    ruler: ["Ruler", SUITS.crowns],
    witch: ["Witch", "M13 1a11 11 0 1 0 10 14A9 9 0 0 1 13 1z"],
    world: ["World", SUITS.turtles],
    wizard: ["Wizard", HAT],
    arcana: ["Arcana", "M12 0q1.5 10.5 12 12-10.5 1.5-12 12Q10.5 13.5 0 12 10.5 10.5 12 0z"],
  }),
);

const BUST = `${dot(12, 13, 4)}M3 24q.5-5.5 6-6l3 3 3-3q5.5.5 6 6z`;

/** The pictures, told apart by their hats. */
export const COURTS = {
  J: `${BUST}M6 8.2q0-4.5 6-4.5 2-3.5 8-3.5-1 3.5-4 4.5 3 1.3 3 3.5z`,
  Q:
    `${BUST}M8 8.2 6.5 3.5l3.5 2L12 2l2 3.5 3.5-2L16 8.2z${dot(12, 1.2, 1.1)}` +
    "M7.5 9.3Q4 13 4.5 18 7 17.5 8 16.5q-1.7-3.5-.5-7.2zm9 0Q20 13 19.5 18 17 17.5 16 16.5q1.7-3.5.5-7.2z",
  K: `${BUST}M6.5 8.2 4.5 1l4.5 3.5L12 0l3 4.5L19.5 1l-2 7.2z`,
};
