import { reportsIn } from '../../report/fleet.js';
import type { AnyReport, ManualCheck, Report } from '../../report/schema.js';
import { baselineLine, countsLine, VERDICT_WORDS, verdictTail } from '../view/words.js';
import type { Screen } from './screen.js';

export function drawVerdict(screen: Screen, report: AnyReport): void {
  const counts = countsLine(reportsIn(report));
  screen.text(`${verdictTail(report.verdict, report.target)}: ${counts}`, {
    label: VERDICT_WORDS[report.verdict].toUpperCase(),
    labelTone: report.verdict,
    tone: 'strong',
  });
}

export function drawBaseline(screen: Screen, reports: readonly Report[]): void {
  const line = baselineLine(reports);
  if (line) screen.text(line, { indent: 2, label: 'baseline:' });
}

export function drawManualChecks(screen: Screen, checks: readonly ManualCheck[]): void {
  if (checks.length === 0) return;
  screen.heading('Check by hand', 'no scan can see these');
  for (const { title, command } of checks) {
    screen.text(title, { indent: 2, label: '-' });
    if (command) screen.command(command, 6);
  }
}
