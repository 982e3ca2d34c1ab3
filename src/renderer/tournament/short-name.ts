const WHERE_IT_RUNS = /^(?!bot:)[a-z]+:(?:(?:us|eu|apac|global)\.)?|@https?:\S+/g;

/** The name without its provider and address, unless only they tell it from another. */
export function shortName(name: string, among: readonly string[]): string {
  const shorten = (whole: string): string => whole.replace(WHERE_IT_RUNS, '');
  const short = shorten(name);
  return short === '' || among.some((other) => other !== name && shorten(other) === short) ? name : short;
}
