import type { Trigger } from '../../../shared/orders';

/** The first that matches is meant: "they miss an attack" is a miss, and "they attack from close" an attack. */
const WORDINGS: readonly (readonly [Trigger, RegExp])[] = [
  ['they are dizzy', /\b(?:dizz\w+|stun(?:ned)?|dazed)\b/],
  ['they are down', /\b(?:down(?:ed)?|knock ?downs?|floored|fall(?:s|en)?|wak(?:e|es|ing) ?up|get(?:s|ting)? up)\b/],
  ['they miss', /\b(?:miss(?:es|ed|ing)?|whiff\w*|recover\w*|punish\w*)\b/],
  ['they block', /\b(?:block|guard|defend)(?:s|ed|ing)?\b/],
  ['a fireball comes', /\b(?:(?:mega)?fire ?balls?|projectiles?|hadou?kens?)\b/],
  ['they jump in', /\b(?:jump(?:s|ed|ing)?|air(?:borne)?|aerial|leap(?:s|ing)?)\b/],
  ['they attack', /\b(?:attack|strik)(?:e|s|es|ed|ing)?\b/],
  ['mid', /\b(?:mid(?:dle|range)?|medium)\b/],
  ['close', /\b(?:close|near(?:by)?|point blank|short range)\b/],
  ['far', /\b(?:far|distant|long (?:range|distance)|full ?screen)\b/],
];
const RANGES: readonly Trigger[] = ['close', 'mid', 'far'];

/** These turn a trigger into its opposite, or into a condition that no fighter can follow. */
const OTHER_CONDITION =
  /\b(?:not?|never|\w+n't|stops?|unless|health|hp|meter|timer?|seconds?|corner\w*|(?:jump\w*|mov\w+|walk\w*) (?:away|back\w*|out))\b/;
/** "When you are dizzy" is not "when they are". */
const ABOUT_ONESELF = /^(?:i|i'm|you|you're|we|we're|my|your (?!opponent|enemy|foe)\w+)\b/;
const OPENER = /^(?:when(?:ever)?|if|once|while|on|at)\b ?/;
const LONGEST_WORDING = 10;

/** The triggers that a model means by these words, as in "if the opponent is down or dizzy". Empty if any is unknown. */
export function triggersIn(wording: string): Trigger[] {
  const words = wording
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\(.*?\)/g, ' ')
    .replaceAll('/', ' or ')
    .replace(/[^\p{L}\d']+/gu, ' ')
    .trim()
    .replace(OPENER, '');
  if (OTHER_CONDITION.test(words) || words.split(' ').length > LONGEST_WORDING) return [];
  const found = words.split(' or ').map((part) => WORDINGS.find(([, pattern]) => pattern.test(part))?.[0]);
  const triggers = found.filter((trigger) => trigger !== undefined);
  const isOwnState = ABOUT_ONESELF.test(words) && !/\b(?:see|sees)\b/.test(words);
  if (triggers.length < found.length || (isOwnState && !triggers.every((each) => RANGES.includes(each)))) return [];
  return triggers;
}
