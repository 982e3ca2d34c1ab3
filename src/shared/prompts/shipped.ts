import classic from '../../../resources/prompts/classic.liquid?raw';
import counterPuncher from '../../../resources/prompts/counter-puncher.liquid?raw';
import standard from '../../../resources/prompts/default.liquid?raw';
import firstDefaultTurn from '../../../resources/prompts/first-default-turn.liquid?raw';
import orders from '../../../resources/prompts/orders.liquid?raw';
import rushdown from '../../../resources/prompts/rushdown.liquid?raw';
import zoner from '../../../resources/prompts/zoner.liquid?raw';
import type { PromptVersion } from '../fighter';
import { LINE_END, splitSections, TURN_SEPARATOR } from './sections';

/** A fighter's identity includes its prompt's text, which must not depend on how Git checked the files out. */
function shipped(label: string, text: string): PromptVersion {
  return { label, source: text.replace(LINE_END, '\n') };
}

export const DEFAULT_PROMPT = shipped('default', standard);
export const CLASSIC_PROMPT = shipped('classic', classic);
export const ORDERS_PROMPT = shipped('orders', orders);

export const DEFAULT_TURN = splitSections(DEFAULT_PROMPT.source).turn?.text ?? '';

/** Release 0.1's, which its stored fighters inherited without saying so. It must never change. */
export const FIRST_DEFAULT_TURN = firstDefaultTurn.replace(LINE_END, '\n');

/** A style is the default prompt with tactics added, so a duel against `default` measures the tactics alone. */
function style(label: string, tactics: string): PromptVersion {
  return shipped(label, DEFAULT_PROMPT.source.replace(TURN_SEPARATOR, `\n${tactics}${TURN_SEPARATOR}`));
}

export const SHIPPED_PROMPTS: readonly PromptVersion[] = [
  DEFAULT_PROMPT,
  CLASSIC_PROMPT,
  ORDERS_PROMPT,
  style('rushdown', rushdown),
  style('zoner', zoner),
  style('counter-puncher', counterPuncher),
];
