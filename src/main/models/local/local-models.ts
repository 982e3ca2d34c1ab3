import { UsageError } from '../../../shared/errors';
import type { ModelSpec } from '../../../shared/fighter';
import type { LocalModel } from '../../../shared/local-models';
import type { ModelProvider } from '../../match/model';
import { Inference, type InferenceDeps } from './inference';
import { type LibraryDeps, ModelLibrary } from './library';

export interface LocalModels
  extends Pick<ModelProvider, 'open'>,
    Pick<ModelLibrary, 'download' | 'cancel' | 'addOwnFile' | 'remove' | 'onChange'> {
  check(spec: ModelSpec): void;
  /** The whole catalogue, then the user's own files. Those whose download is `ready` can fight. */
  list(): LocalModel[];
  close(): Promise<void>;
}

/** The in-app model: GGUF files, run by llama.cpp in a process of its own. */
export function createLocalModels(deps: LibraryDeps & InferenceDeps): LocalModels {
  const library = new ModelLibrary(deps);
  const inference = new Inference(deps);
  return {
    check,
    async open(spec, sampling, signal) {
      check(spec);
      return inference.open(await library.locate(spec.model), sampling, signal);
    },
    list: () => library.list(),
    onChange: (listener) => library.onChange(listener),
    download: (id) => library.download(id),
    cancel: (id) => library.cancel(id),
    addOwnFile: (path) => library.addOwnFile(path),
    remove(spec) {
      inference.unloadIfIdle();
      return library.remove(spec);
    },
    close() {
      inference.close();
      return library.close();
    },
  };
}

function check(spec: ModelSpec): void {
  if (spec.view !== 'vision') return;
  throw new UsageError(
    'The in-app model reads text only.',
    'Drop `:vision`, or serve a vision model with Ollama or LM Studio.',
  );
}
