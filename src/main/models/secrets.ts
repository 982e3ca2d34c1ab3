import type { Context } from '../context';
import { PROVIDERS } from './providers';

/** Anything shorter is a placeholder, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 6;
const AWS_VARIABLES = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];

/** Every key in use, so that each can be taken out of any text. Servers quote the keys that they refuse. */
export class Secrets {
  private readonly known = new Set<string>();

  constructor(env: Context['env']) {
    for (const name of [...PROVIDERS.flatMap((provider) => provider.keyVariables), ...AWS_VARIABLES]) {
      this.add(env[name]?.trim());
    }
  }

  add(secret: string | null | undefined): void {
    if (!secret || secret.length < SHORTEST_SECRET) return;
    this.known.add(secret).add(encodeURIComponent(secret));
  }

  redact(text: string): string {
    const longestFirst = [...this.known].sort((a, b) => b.length - a.length);
    return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text);
  }
}
