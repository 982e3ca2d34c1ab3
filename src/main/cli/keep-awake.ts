import { spawn } from 'node:child_process';

const WINDOWS_SCRIPT = `
  $kernel = Add-Type -PassThru -Name Power -MemberDefinition '[DllImport("kernel32")] public static extern int SetThreadExecutionState(int flags);'
  $kernel::SetThreadExecutionState(0x80000001)
  [Console]::In.ReadToEnd()`;

/** Each holds off sleep until its input ends, which it does however this program ends. */
const HELPERS: Partial<Record<NodeJS.Platform, [program: string, ...args: string[]]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=idle:sleep', '--who=Ringside', '--why=A tournament is running', 'cat'],
  win32: ['powershell', '-NoProfile', '-EncodedCommand', Buffer.from(WINDOWS_SCRIPT, 'utf16le').toString('base64')],
};

/** Until the result is called. Where the system refuses, the matches that sleep spoils are void and played again. */
export function keepAwake(): () => void {
  const [program, ...args] = HELPERS[process.platform] ?? [];
  if (!program) return () => {};
  const helper = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  helper.on('error', () => {}).unref();
  return () => helper.stdin.destroy();
}
