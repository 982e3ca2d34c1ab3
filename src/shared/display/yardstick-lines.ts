/** What each yardstick's line across a board means, by its specification. */
const LINES: Readonly<Record<string, string>> = {
  'bot:spammer': 'Below this line, a model has shown nothing: this reply ignores the fight.',
  'bot:reader': 'Above this line, a model beats a script that is told what it is told.',
};

/** Takes a specification, or a fighter's key, which adds a version or a character to it. */
export function lineOf(fighter: string): string | undefined {
  return fighter.startsWith('bot:') ? LINES[fighter.split(/[@/]/, 1)[0] ?? ''] : undefined;
}
