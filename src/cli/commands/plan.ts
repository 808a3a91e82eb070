import { type Command, Option } from 'commander';
import { renderJson } from '../../formats/json.js';
import { clusterFlags, fileFlags, type Flags, repeated, ruleFlags } from '../flags.js';
import { examples } from '../help.js';
import { formatOfFile, requireWritable, writeOutput } from '../output.js';
import { withProgress } from '../progress.js';
import { requireOneContext, settingsOf } from '../settings.js';

export function addPlan(program: Command): void {
  const command = program
    .command('plan')
    .description('write the upgrade runbook for a cluster; it runs none of the commands')
    .argument('[paths...]', 'exports, snapshots or manifests; with none, the cluster')
    .action(run);
  const output = new Option('-o, --output <format>', 'the format (default: markdown)');
  ruleFlags(fileFlags(clusterFlags(command)))
    .optionsGroup('Output:')
    .addOption(output.choices(['markdown', 'json']))
    .option('--output-file <file>', 'write here')
    .option('--accept-gap <id>', 'let a gap pass; * matches anything; repeatable', repeated);
  examples(command, {
    'k8s136 plan --output-file upgrade.md': "the runbook for the kubeconfig's cluster",
    'k8s136 plan export/ --from 1.34 -o json': 'from an export, for another program',
  });
}

async function run(paths: string[], flags: Flags): Promise<void> {
  requireOneContext(flags, 'plan');
  const settings = await settingsOf(flags, paths);
  requireWritable(flags.outputFile, paths);
  const { plan } = await import('../../plan/index.js');
  const { renderPlan } = await import('../../plan/markdown.js');
  const result = await withProgress((onProgress) => plan({ ...settings, onProgress }));
  const isJson = (flags.output ?? formatOfFile(flags.outputFile)) === 'json';
  writeOutput(isJson ? renderJson(result) : renderPlan(result), flags.outputFile);
}
