import type { Problem } from './errors';

/** A model that Ringside can download. */
export interface CatalogueModel {
  /** Follows `local:` in a fighter's specification, so it must never come to mean other weights. */
  id: string;
  title: string;
  maker: string;
  note: string;
  licence: string;
  /** Rounded. A download takes the exact size from the hub. */
  bytes: number;
  repository: string;
  file: string;
}

export const CATALOGUE: readonly CatalogueModel[] = [
  {
    id: 'qwen2.5-0.5b',
    title: 'Qwen2.5 0.5B',
    maker: 'Alibaba',
    note: 'For a slow machine',
    licence: 'Apache-2.0',
    bytes: 491e6,
    repository: 'Qwen/Qwen2.5-0.5B-Instruct-GGUF',
    file: 'qwen2.5-0.5b-instruct-q4_k_m.gguf',
  },
  {
    id: 'qwen2.5-1.5b',
    title: 'Qwen2.5 1.5B',
    maker: 'Alibaba',
    note: 'A good first choice',
    licence: 'Apache-2.0',
    bytes: 1.12e9,
    repository: 'Qwen/Qwen2.5-1.5B-Instruct-GGUF',
    file: 'qwen2.5-1.5b-instruct-q4_k_m.gguf',
  },
  {
    id: 'ministral-3-3b',
    title: 'Ministral 3 3B',
    maker: 'Mistral AI',
    note: 'Best with a GPU',
    licence: 'Apache-2.0',
    bytes: 2.15e9,
    repository: 'mistralai/Ministral-3-3B-Instruct-2512-GGUF',
    file: 'Ministral-3-3B-Instruct-2512-Q4_K_M.gguf',
  },
  {
    id: 'qwen3-4b',
    title: 'Qwen3 4B',
    maker: 'Alibaba',
    note: 'The largest, for a GPU',
    licence: 'Apache-2.0',
    bytes: 2.5e9,
    repository: 'unsloth/Qwen3-4B-Instruct-2507-GGUF',
    file: 'Qwen3-4B-Instruct-2507-Q4_K_M.gguf',
  },
];

export type DownloadState =
  | { state: 'absent' | 'ready' }
  | { state: 'downloading' | 'checking'; receivedBytes: number }
  /** Cancelled, cut off or failed. The next attempt carries on from `receivedBytes`. */
  | { state: 'stopped'; receivedBytes: number; problem: Problem | null };

/** A catalogue model, or a file that the user added. */
export interface LocalModel {
  spec: string;
  title: string;
  bytes: number;
  /** Null for the user's own file, which is `absent` once it has been moved or deleted. */
  catalogue: CatalogueModel | null;
  download: DownloadState;
}

export function formatBytes(bytes: number): string {
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

export function describeDownload({ download, bytes, catalogue }: LocalModel): string {
  switch (download.state) {
    case 'ready':
      return 'Ready';
    case 'absent':
      return catalogue ? 'Not downloaded' : 'The file has been moved or deleted';
    case 'checking':
      return 'Checking the download';
    case 'downloading':
      return `${formatBytes(download.receivedBytes)} of ${formatBytes(bytes)}`;
    case 'stopped':
      return `Stopped at ${formatBytes(download.receivedBytes)} of ${formatBytes(bytes)}`;
  }
}
