import type { Report } from '../../report/schema.js';
import { hopsLine, scopeLine } from '../view/words.js';
import { drawFindings, drawHints } from './findings.js';
import { drawNamespaces, drawNodes } from './inventory.js';
import type { Screen } from './screen.js';
import { drawFixed, drawWaivers } from './set-aside.js';
import { drawUnchecked } from './unchecked.js';
import { drawBaseline, drawManualChecks, drawVerdict } from './verdict.js';

export function drawCluster(screen: Screen, report: Report): void {
  drawVerdict(screen, report);
  screen.text(scopeLine(report), { indent: 2, label: 'scanned:' });
  const hops = hopsLine(report);
  if (hops) screen.text(hops, { indent: 2, label: 'path:' });
  drawBaseline(screen, [report]);
  for (const note of report.notes) screen.text(note, { indent: 2, label: 'note:' });
  drawManualChecks(screen, report.manualChecks);
  drawNodes(screen, report.nodes);
  drawNamespaces(screen, report.namespaces);
  drawFindings(screen, report);
  drawFixed(screen, report);
  drawWaivers(screen, report);
  drawUnchecked(screen, report);
  drawHints(screen, report);
}
