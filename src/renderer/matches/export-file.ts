import { describeExport, type ExportRequest } from '../../shared/replay';
import { invoke } from '../bridge';
import { toast } from '../ui/toast';

/** Asks where to, and says what was written. False if the user cancels. */
export async function exportFile(request: ExportRequest): Promise<boolean> {
  const exported = await invoke('matches.export', request);
  if (exported) toast(describeExport(request.kind, exported));
  return exported !== null;
}
