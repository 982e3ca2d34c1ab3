import type { Context } from '../context';
import { PROVIDERS } from './providers';

/** Anything shorter is a placeholder, and hiding it would garble ordinary words. */
const SHORTEST_SECRET = 6;
const AWS_VARIABLES = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'];

/** Every key in use, so that each can be taken out of any text. Servers quote the keys that they refuse. */
export class Secrets {
  /** Longest first, in case one holds another. */
  private known: string[] = [];

  constructor(env: Context['env']) {
    for (const name of [...PROVIDERS.flatMap((provider) => provider.keyVariables), ...AWS_VARIABLES]) {
      this.add(env[name]?.trim());
    }
  }

  add(secret: string | null | undefined): void {
    if (!secret || secret.length < SHORTEST_SECRET) return;
    this.known = [...new Set([...this.known, secret, encodeURIComponent(secret)])].sort((a, b) => b.length - a.length);
  }

  redact(text: string): string {
    return this.known.reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text);
  }

  /** Splits streamed text into what may be shown, and an end that the next chunk could turn into a key. */
  redactSoFar(text: string): { shown: string; held: string } {
    const safe = this.redact(text);
    let end = safe.length;
    for (const secret of this.known) {
      let start = safe.indexOf(secret.charAt(0), safe.length - secret.length);
      while (start >= 0 && !secret.startsWith(safe.slice(start))) start = safe.indexOf(secret.charAt(0), start + 1);
      if (start >= 0) end = Math.min(end, start);
    }
    return { shown: safe.slice(0, end), held: safe.slice(end) };
  }
}
