import { existsSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../context';
import { ModelError } from '../../match/model';

// Both are read from the binaries that node-llama-cpp ships, so look again when it is updated.
const WINDOWS_LIBRARIES = ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll'];
const DARWIN_OF_MACOS_14 = 23;

/** Throws if llama.cpp cannot start on this system. */
export function requireSystem(
  env: Context['env'],
  system = { platform: process.platform, arch: process.arch, release: release() },
): void {
  if (system.platform === 'darwin' && Number.parseInt(system.release, 10) < DARWIN_OF_MACOS_14) {
    throw new ModelError('permanent', 'The in-app model needs macOS 14 or later.', {
      remedy: 'Update macOS, or use a hosted model or a server on another computer.',
    });
  }
  if (system.platform !== 'win32' || system.arch !== 'x64') return;
  const folders = [join(env.SystemRoot ?? 'C:\\Windows', 'System32'), ...(env.PATH?.split(';') ?? [])];
  if (WINDOWS_LIBRARIES.every((library) => folders.some((folder) => existsSync(join(folder, library))))) return;
  throw new ModelError('permanent', "The in-app model needs Microsoft's Visual C++ runtime, which is not installed.", {
    remedy: 'Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, then try again.',
  });
}
