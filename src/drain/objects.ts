// The fields that a rehearsal reads. Parsing copies them, and lets go of the rest of an object.
import * as z from 'zod';
import { isQuantity } from '../kube/quantity.js';

// YAML reads some label values and quantities as numbers or booleans.
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const labels = z.record(z.string(), text);
const amounts = z.record(z.string(), text.refine(isQuantity, 'not a quantity'));
const resources = z.object({ requests: amounts.optional(), limits: amounts.optional() });
const conditions = z
  .array(z.object({ type: text.optional(), status: text.optional(), reason: text.optional() }))
  .default([]);

const requirements = z
  .array(
    z.object({
      key: text,
      operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist', 'Gt', 'Lt']),
      values: z.array(text).optional(),
    }),
  )
  .optional();
const selector = z.object({ matchLabels: labels.optional(), matchExpressions: requirements });
const nodeSelector = z.object({
  nodeSelectorTerms: z
    .array(z.object({ matchExpressions: requirements, matchFields: requirements }))
    .optional(),
});

const podTerm = z.object({
  topologyKey: text,
  labelSelector: selector.optional(),
  namespaces: z.array(text).optional(),
  namespaceSelector: selector.optional(),
});
const podAffinity = z.object({
  requiredDuringSchedulingIgnoredDuringExecution: z.array(podTerm).optional(),
});
const spreadConstraint = z.object({
  topologyKey: text,
  maxSkew: z.number().default(1),
  minDomains: z.number().default(1),
  whenUnsatisfiable: text.optional(),
  labelSelector: selector.optional(),
  matchLabelKeys: z.array(text).default([]),
  nodeAffinityPolicy: text.default('Honor'),
  nodeTaintsPolicy: text.default('Ignore'),
});
const toleration = z.object({ key: text, operator: text, value: text, effect: text }).partial();

const container = z.object({
  image: text.optional(),
  restartPolicy: text.optional(),
  resources: resources.optional(),
  ports: z
    .array(
      z
        .object({ hostPort: z.number(), containerPort: z.number(), hostIP: text, protocol: text })
        .partial(),
    )
    .optional(),
});

const podSpec = z
  .object({
    nodeName: text,
    nodeSelector: labels,
    tolerations: z.array(toleration),
    affinity: z
      .object({
        nodeAffinity: z.object({
          requiredDuringSchedulingIgnoredDuringExecution: nodeSelector.optional(),
        }),
        podAffinity,
        podAntiAffinity: podAffinity,
      })
      .partial(),
    topologySpreadConstraints: z.array(spreadConstraint),
    containers: z.array(container),
    initContainers: z.array(container),
    resources,
    overhead: amounts,
    hostNetwork: z.boolean(),
    priority: z.number(),
    preemptionPolicy: text,
    schedulerName: text,
    resourceClaims: z.array(z.object({})),
    volumes: z.array(z.object({ persistentVolumeClaim: z.object({ claimName: text }).optional() })),
  })
  .partial();

/** For the kinds that a cluster has very many of. */
function compiled<T extends z.ZodType>(schema: T): z.ZodLazy<T> {
  return z.lazy(() => z.compile(schema));
}

export const labelledObject = z.object({
  metadata: z.object({ labels: labels.default({}) }).prefault({}),
});

export const podObject = compiled(
  labelledObject.extend({
    spec: podSpec.prefault({}),
    status: z.object({ phase: text.optional(), conditions }).prefault({}),
  }),
);

export const nodeObject = labelledObject.extend({
  spec: z
    .object({
      providerID: text.default(''),
      unschedulable: z.boolean().default(false),
      taints: z.array(z.object({ key: text, value: text.optional(), effect: text })).default([]),
    })
    .prefault({}),
  status: z
    .object({ allocatable: amounts.optional(), capacity: amounts.optional(), conditions })
    .prefault({}),
});

const share = text.pipe(z.string().regex(/^\d+%?$/, 'not a number or a percentage'));

export const budgetObject = compiled(
  z.object({
    spec: z
      .object({
        selector,
        minAvailable: share,
        maxUnavailable: share,
        unhealthyPodEvictionPolicy: text,
      })
      .partial()
      .prefault({}),
    status: z
      .object({
        expectedPods: z.number().default(0),
        currentHealthy: z.number().default(0),
        conditions,
      })
      .prefault({}),
  }),
);

export const volumeObject = compiled(
  labelledObject.extend({
    spec: z
      .object({
        claimRef: z.object({ namespace: text.optional(), name: text.optional() }).optional(),
        nodeAffinity: z.object({ required: nodeSelector.optional() }).optional(),
      })
      .prefault({}),
    status: z.object({ phase: text.optional() }).optional(),
  }),
);

export const claimObject = z.object({ spec: z.object({ volumeName: text.optional() }).optional() });

export const jobObject = z.object({
  spec: z
    .object({
      backoffLimit: z.number(),
      backoffLimitPerIndex: z.number(),
      podFailurePolicy: z.object({
        rules: z.array(z.object({ action: text, onPodConditions: conditions })).default([]),
      }),
    })
    .partial()
    .prefault({}),
  status: z.object({ failed: z.number().default(0) }).prefault({}),
});

export type Conditions = z.output<typeof conditions>;
export type Container = z.output<typeof container>;
export type PodSpec = z.output<typeof podSpec>;
export type PodTerm = z.output<typeof podTerm>;
export type SpreadConstraint = z.output<typeof spreadConstraint>;
export type BudgetObject = z.output<typeof budgetObject>;
export type JobObject = z.output<typeof jobObject>;

/** `true` or `false` in lower case, since YAML reads an unquoted `True` as a boolean. */
export function statusOf(list: Conditions, type: string): string | undefined {
  return list.find((each) => each.type === type)?.status?.toLowerCase();
}
