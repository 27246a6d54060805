/** A chance as a whole percentage. Only what is certain or impossible reads 100% or 0%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-12) return "<1%";
  if (whole === 100 && chance < 1 - 1e-12) return ">99%";
  return `${whole}%`;
}

/** A name in notation, such as "c4", keeps its small letter. */
export const capital = (text: string) =>
  /^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : noun.endsWith("x") ? "es" : "s"}`;

/** A word of the notation, for a player: "Native cavalry". */
export const inWords = (word: string) => capital(word.replaceAll("-", " "));

/** A verb with its chance, in a hobbyist's words: "falls about 6 times in 10", "never falls". */
export function happens(chance: number, verb: string): string {
  if (chance < 1e-12) return `never ${verb}`;
  if (chance > 1 - 1e-12) return `always ${verb}`;
  if (chance < 0.005) return `almost never ${verb}`;
  if (chance >= 0.95) return `almost always ${verb}`;
  if (chance < 0.175) return `${verb} about 1 time in ${Math.round(1 / chance)}`;
  return `${verb} about ${Math.round(chance * 10)} times in 10`;
}
