import { describeImport, describeImportProblem } from '../../../shared/boards';
import type { Session } from '../session';

export async function run({ app, output }: Session, file: string, flags: { replace?: boolean }): Promise<void> {
  const report = await app.boards.importResults(file, flags);
  const anyRead = report.imported + report.duplicates > 0;
  const next = anyRead ? ['`ringside leaderboard --imported` shows the ratings.'] : [];
  output.result(report, [describeImport(report), ...report.problems.map(describeImportProblem), ...next].join('\n'));
  if (!anyRead) process.exitCode = 1;
}
