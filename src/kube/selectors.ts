export type Labels = Record<string, unknown>;

export interface Requirement {
  key: string;
  operator: string;
  values?: unknown[];
}

export interface LabelSelector {
  matchLabels?: Labels;
  matchExpressions?: Requirement[];
}

/** An empty selector matches everything. */
export function matchesSelector(selector: LabelSelector, labels: Labels): boolean {
  return (
    hasLabels(labels, selector.matchLabels) && meetsAll(labels, selector.matchExpressions ?? [])
  );
}

export function hasLabels(labels: Labels, wanted: Labels = {}): boolean {
  for (const key in wanted) if (labelOf(labels, key) !== String(wanted[key])) return false;
  return true;
}

export function meetsAll(labels: Labels, requirements: Requirement[]): boolean {
  return requirements.every((requirement) => meets(labelOf(labels, requirement.key), requirement));
}

function labelOf(labels: Labels, key: string): string | undefined {
  const value = labels[key];
  return value === undefined || typeof value === 'function' ? undefined : String(value);
}

function meets(value: string | undefined, { operator, values = [] }: Requirement): boolean {
  switch (operator) {
    case 'In':
      return values.some((other) => String(other) === value);
    case 'NotIn':
      return !values.some((other) => String(other) === value);
    case 'Exists':
      return value !== undefined;
    case 'DoesNotExist':
      return value === undefined;
    case 'Gt':
      return Number(value) > Number(values[0]);
    case 'Lt':
      return Number(value) < Number(values[0]);
    default:
      throw new Error(`"${operator}" is not a selector operator`);
  }
}
