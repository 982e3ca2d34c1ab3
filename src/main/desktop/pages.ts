import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'ringside';

/** Inline styles are for the editor and the plots, which write their own. Nothing may reach the network. */
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const GRANTED_PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];

/** `npm run dev` serves the page itself. */
export const PAGE_URL = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app/index.html`;

export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePages(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // A parsed path holds no `..`, and is left encoded so that none can appear.
    const path = join(folder, new URL(url).pathname);
    const headers = {
      'content-type': MEDIA_TYPES[extname(path)] ?? 'application/octet-stream',
      'content-security-policy': CONTENT_POLICY,
    };
    return readFile(path).then(
      (bytes) => new Response(bytes, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, name, answer) => answer(GRANTED_PERMISSIONS.includes(name)));
  // Chromium would fetch its dictionaries from Google.
  defaultSession.setSpellCheckerLanguages([]);
}
