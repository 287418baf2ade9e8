// Says an example action again in other words.

const OPENINGS = [
  "Leaping sideways",
  "Without warning",
  "Gritting my teeth",
  "From the shadows",
  "Ducking under its guard",
  "Before it recovers",
  "Circling quickly",
  "After one deep breath",
  "Rolling closer",
  "While it stumbles",
  "Feinting left",
];

/** Any word of a set will do for another. */
const SYNONYMS = [
  ["throw", "hurl", "fling", "toss"],
  ["smash", "crack", "batter", "crush"],
  ["punch", "hit", "strike", "pound"],
  ["thrust", "shove", "jab", "push"],
  ["swing", "whirl", "sweep"],
  ["stab", "pierce", "cut"],
  ["scorch", "burn", "sear"],
  ["blast", "strike", "sear"],
  ["splash", "pour", "spray"],
  ["plunge", "drive", "ram", "sink"],
  ["mock", "taunt", "ridicule"],
  ["shout", "yell", "roar"],
  ["hard", "fiercely", "savagely"],
  ["heavy", "huge", "jagged"],
  ["cruel", "bitter", "vicious"],
  ["head", "skull", "neck"],
  ["face", "eyes", "jaw"],
  ["heart", "chest", "ribs"],
];

/**
 * @param {string} example
 * @param {number} variant Each gives other words.
 * @param {number} focus The most characters.
 */
export function reword(example, variant, focus) {
  const swapped = example.replace(/\p{L}+/gu, (word) => {
    const others = SYNONYMS.find((set) => set.includes(word))?.filter((other) => other !== word);
    return others ? others[variant % others.length] : word;
  });
  const opened = `${OPENINGS[variant % OPENINGS.length]}, ${swapped}`;
  return [opened, swapped].find((text) => text.length <= focus) ?? example;
}
