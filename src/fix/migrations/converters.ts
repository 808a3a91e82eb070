import type { Fixer } from '../fixer.js';
import { checkSigner, checkSubjects, checkWebhooks, keepParameterAction } from './access.js';
import { convertMetrics, convertScaleTarget } from './autoscaler.js';
import { convertDefinition } from './custom-resource.js';
import { convertBackends, convertTopology } from './network.js';
import { keepDefaultShares, nestDeviceRequests } from './resources.js';
import {
  addSelector,
  copyTemplateLabels,
  keepBudgetSelector,
  rollOnePodAtATime,
  updateOnDelete,
} from './workloads.js';

/** The changes of shape that rules/data/api-migrations.yaml names under `convert`. */
export const CONVERTERS: ReadonlyMap<string, Fixer> = new Map([
  ['autoscaler-metrics', convertMetrics],
  ['budget-selector', keepBudgetSelector],
  ['certificate-signer', checkSigner],
  ['custom-resource-versions', convertDefinition],
  ['endpoint-topology', convertTopology],
  ['every-user-subject', checkSubjects],
  ['exact-device-requests', nestDeviceRequests],
  ['ingress-backends', convertBackends],
  ['missing-parameter-action', keepParameterAction],
  ['roll-one-pod-at-a-time', rollOnePodAtATime],
  ['scale-target', convertScaleTarget],
  ['template-labels', copyTemplateLabels],
  ['update-on-delete', updateOnDelete],
  ['webhook-requirements', checkWebhooks],
  ['workload-selector', addSelector],
  ['zero-concurrency-shares', keepDefaultShares],
]);
