// The flags that several commands share. None has a default here, so the config can supply one.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Format, FORMATS } from '../formats/index.js';
import { FAIL_ON, type FailOn } from '../report/gate.js';
import type { RuleOptions } from '../scan/options.js';

export interface Flags extends Pick<
  RuleOptions,
  'target' | 'from' | 'require' | 'rules' | 'only' | 'skip' | 'namespace'
> {
  config?: string | false;
  kubeconfig?: string;
  context?: string[];
  allContexts?: boolean;
  probeNodes?: boolean;
  helm?: boolean;
  timeout?: number;
  exclude?: string[];
  render?: boolean;
  output?: Format;
  outputFile?: string;
  verbose?: boolean;
  failOn?: FailOn;
  allowIncomplete?: boolean;
  acceptGap?: string[];
  baseline?: string;
}

export function ruleFlags(command: Command): Command {
  return command
    .optionsGroup('Rules:')
    .option('--target <release>', 'the release to move to, 1.33 to 1.37 (default: 1.36)')
    .option('--from <release>', 'the release that runs today; a cluster tells its own')
    .option('--require <feature>', 'fail nodes that lack a feature: userns', commaList)
    .option('--rules <dir>', 'add a folder of your own rules; repeatable', repeated)
    .option('--only <ids>', 'run only these rules, separated by commas', commaList)
    .option('--skip <ids>', 'leave out these rules', commaList)
    .option('--config <file>', 'read defaults and waivers from here (default: .k8s136.yaml)')
    .option('--no-config', 'ignore .k8s136.yaml');
}

export function clusterFlags(command: Command): Command {
  return command
    .optionsGroup('Cluster:')
    .option('--kubeconfig <file>', 'the kubeconfig (default: $KUBECONFIG, or ~/.kube/config)')
    .option('--context <name>', 'the context to use', repeated)
    .option('-n, --namespace <name>', 'check only this namespace')
    .option('--probe-nodes', "read each kubelet's metrics and config; needs nodes/proxy")
    .option('--no-helm', 'leave Secrets, and so Helm releases, unread')
    .option('--timeout <seconds>', 'the time limit for each request (default: 60)', seconds);
}

export function fileFlags(command: Command): Command {
  return command
    .optionsGroup('Files:')
    .option('--exclude <glob>', 'leave out matching paths; repeatable', repeated)
    .option('--render', 'run helm and kustomize on charts and overlays');
}

export function outputFlags(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .addOption(new Option('-o, --output <format>', 'the format (default: table)').choices(FORMATS))
    .option('--output-file <file>', 'write here; without -o, the extension sets the format')
    .option('--verbose', 'list every node and finding in the table');
}

export function gateFlags(command: Command): Command {
  const failOn = 'exit 1 on a finding this bad or worse (default: blocker)';
  return command
    .optionsGroup('Exit code:')
    .addOption(new Option('--fail-on <severity>', failOn).choices(FAIL_ON))
    .option('--allow-incomplete', 'exit 0, not 3, when something could not be read');
}

export function acceptanceFlags(command: Command): Command {
  return command
    .optionsGroup('Known problems:')
    .option('--accept-gap <id>', 'let a gap pass; * matches anything; repeatable', repeated)
    .option('--baseline <report>', 'fail only on findings that this JSON report lacks');
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function commaList(value: string, earlier: string[] = []): string[] {
  const items = value.match(/[^\s,]+/g);
  if (!items) throw new InvalidArgumentError('The list is empty.');
  return [...earlier, ...items];
}

function seconds(value: string): number {
  const number = Number(value.replace(/s$/, ''));
  if (!(number > 0)) throw new InvalidArgumentError('Give a number of seconds above 0.');
  return number;
}
