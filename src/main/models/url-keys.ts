import { UsageError } from '../../shared/errors';

/** Stands for the server's key in a custom URL. */
const PLACEHOLDER = /(?<=[^/]\/)KEY(?=\/|$)/g;
/** The account and project ids of cloud services look like keys, and are not secret. */
const IDS = /(\/(accounts|projects|deployments|endpoints|workspaces)|^gateway\.ai\.cloudflare\.com\/v1)\/[^/]+/gi;
const KEY_SHAPES = [
  /[/=:]([a-z]?sk|pk|pat|hf|fw|xai|key|token|secret)[-_][\w-]{8}/i,
  /\/(api[-_]?)?(key|token|secret)s?[/=:](?!KEY(\/|$)|v\d)[^/]{6}/i,
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i,
];

/** A custom URL is part of a fighter's name, which is stored, shown and exported. The message never quotes it. */
export function refuseKeyInUrl(address: string, redact = (text: string): string => text): void {
  const { host, pathname } = new URL(address);
  const path = (host + pathname).replace(IDS, '').replace(/^[^/]*/, '');
  const holdsKnownKey = pathname.split(/[/=:]/).some((part) => redact(part) === '[key]');
  if (!holdsKnownKey && !KEY_SHAPES.some((shape) => shape.test(path)) && !path.split(/[/.]/).some(looksRandom)) return;
  throw new UsageError(
    'The path of that custom URL seems to hold a key, which would be stored and exported with every match.',
    'Write KEY in its place, as in https://host/KEY/v1, and put the key in CUSTOM_API_KEY, or in Settings.',
  );
}

export function withKey(url: string, key: string | null): string {
  return key ? url.replace(PLACEHOLDER, encodeURIComponent(key)) : url;
}

/** A model's name, such as Llama-3-70B-Instruct, is made of short words. A key has a long one, or keeps changing case. */
function looksRandom(part: string): boolean {
  const words = part.split(/[-_]/);
  const changes = part.match(/[a-z](?=[A-Z\d])|\d(?=[a-z])/g)?.length ?? 0;
  const mixesCase = /[A-Z]/.test(part) && changes >= 6;
  return mixesCase || words.some((word) => word.length >= 24 || (word.length >= 16 && /\d/.test(word)));
}
