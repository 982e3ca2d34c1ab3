import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import built from 'virtual:match-page';
import { RingsideError } from '../../shared/errors';
import type { MatchRecord } from '../../shared/match';
import { PAGE_DATA_ID } from '../../shared/match-page';
import { ALLOWANCES, pageMatch } from './page-match';

const LARGEST_PAGE_BYTES = 1_000_000;
/** Text never packs this well, so more is not worth the time to try. */
const BEST_PACKING = 60;

const parts: Record<'script' | 'styles' | 'licenses', string> = JSON.parse(Buffer.from(built, 'base64').toString());
/** In a script, these would end its element or change how the rest is read. They occur only within strings. */
const script = parts.script.replace(/<(?=\/script|!--)/gi, '\\x3c');
const scriptHash = createHash('sha256').update(script).digest('base64');
const POLICY = `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; font-src data:; img-src data:`;

/** Nothing of a match is in the markup but Base64, so no text of it can become markup. */
function pageWith(data: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>A Ringside match</title><style>${parts.styles}</style></head>
<body><main id="root"><noscript>This page plays a match, which needs JavaScript.</noscript></main>
<script type="text/plain" id="${PAGE_DATA_ID}">${data}</script>
<script type="module">${script}</script>
<script type="text/plain" id="licenses">${parts.licenses}</script></body></html>`;
}

/** One page that plays these matches with no network. It keeps as much of their text as fits. */
export function matchPage(records: readonly MatchRecord[]): string {
  const room = LARGEST_PAGE_BYTES - Buffer.byteLength(pageWith(''));
  for (const allowance of ALLOWANCES) {
    const json = JSON.stringify(records.map((record) => pageMatch(record, allowance)));
    if (json.length > room * BEST_PACKING) continue;
    const data = gzipSync(json).toString('base64');
    if (data.length < room) return pageWith(data);
  }
  throw new RingsideError('This match is too long for a page of 1 MB.', 'Save it as a .ringside match file.');
}

/** The player goes in a frame, so that the two pages' styles stay apart. A frame takes its parent's policy. */
export function withMatches(leaderboardPage: string, records: readonly MatchRecord[]): string {
  const source = matchPage(records).replaceAll('&', '&amp;').replaceAll("'", '&#39;');
  const style =
    'display:block;width:100%;height:min(92vh,720px);margin-top:20px;border:1px solid #242938;border-radius:12px;box-sizing:border-box';
  const frame = `<iframe title="The best matches" style="${style}" srcdoc='${source}'></iframe>`;
  return leaderboardPage
    .replace(/default-src [^"]*/, POLICY)
    .replace(/<\/main>(?!.*<\/main>)/s, () => `${frame}</main>`);
}
