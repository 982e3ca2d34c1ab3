import react from '@vitejs/plugin-react';
import { build, type Plugin, type Rolldown } from 'vite';

const ID = 'virtual:match-page';
const LICENSES = 'licenses.md';

/** Only the Latin faces, as WOFF2: every font is inlined, and a reader's own fonts cover the rest. */
function isWanted(fontFace: string): boolean {
  return /(inter|chakra-petch)-latin-(?!ext)/.test(fontFace);
}

const latinFonts: Plugin = {
  name: 'latin-fonts',
  config: () => ({
    css: {
      postcss: {
        plugins: [
          {
            postcssPlugin: 'latin-fonts',
            // Before Vite's own plugin, which inlines the files.
            Once(root) {
              root.walkAtRules('font-face', (face) => {
                if (!isWanted(face.toString())) face.remove();
                face.walkDecls('src', (source) => {
                  source.value = source.value.replace(/,\s*url\([^)]*\.woff['"]?\).*/s, '');
                });
              });
            },
          },
        ],
      },
    },
  }),
};

async function buildPage(): Promise<Record<'script' | 'styles' | 'licenses', string>> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [react(), latinFonts],
    // The size is promised, so it must not depend on how the app is being run.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 600,
      license: { fileName: LICENSES },
      rolldownOptions: { input: 'src/renderer/match-page/main.tsx' },
    },
  })) as Rolldown.RolldownOutput;
  const text = (ending: string): string =>
    output
      .filter(({ fileName }) => fileName.endsWith(ending))
      .map((file) => (file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()))
      .join('');
  return { script: text('.js'), styles: text('.css'), licenses: text(LICENSES) };
}

/** Builds the exported match page into a module of the main build, which the command and the app both ship. */
export function matchPage(): Plugin {
  return {
    name: 'match-page',
    resolveId: { filter: { id: new RegExp(`^${ID}$`) }, handler: () => `\0${ID}` },
    load: {
      filter: { id: new RegExp(`^\0${ID}$`) },
      // As Base64, since electron-vite finds imports in a chunk by their look, even within a string.
      handler: async () => `export default "${Buffer.from(JSON.stringify(await buildPage())).toString('base64')}"`,
    },
  };
}
