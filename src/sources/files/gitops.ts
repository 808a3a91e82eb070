// GitOps sources name workloads that only rendering shows. Each kind of them is one gap.
import type { Gap, Location, Origin } from '../../kube/input.js';
import { groupKind, groupOf, refOf, valueAt, type KubeObject } from '../../kube/object.js';
import { readKustomization } from './kustomization.js';

interface HiddenKind {
  id: string;
  name: string;
  help: string;
}

const SCAN_CLUSTER = 'Scan the cluster that it deploys to';

const FLUX_RELEASE: HiddenKind = {
  id: 'helmreleases',
  name: 'Flux HelmRelease',
  help: `${SCAN_CLUSTER}, or the output of \`helm template\` with the release's values.`,
};
const ARGO_APPLICATION: HiddenKind = {
  id: 'applications',
  name: 'Argo CD Application',
  help: `${SCAN_CLUSTER}, or run \`argocd app manifests APP | k8s136 scan -\`.`,
};
const ARGO_SET: HiddenKind = {
  ...ARGO_APPLICATION,
  id: 'applicationsets',
  name: 'Argo CD ApplicationSet',
};
const K3S_CHART: HiddenKind = { ...FLUX_RELEASE, id: 'helmcharts', name: 'k3s HelmChart' };
const FLUX_KUSTOMIZATION: HiddenKind = {
  id: 'flux-kustomizations',
  name: 'patched Flux Kustomization',
  help: `${SCAN_CLUSTER}, or the output of \`flux build kustomization\`.`,
};
const KUSTOMIZATION: HiddenKind = {
  id: 'kustomizations',
  name: 'kustomization',
  help: 'Patches and remote bases apply only when built: scan with --render, or run `kubectl kustomize OVERLAY | k8s136 scan -`.',
};

const BY_KIND = new Map([
  ['helm.toolkit.fluxcd.io/HelmRelease', FLUX_RELEASE],
  ['helm.fluxcd.io/HelmRelease', FLUX_RELEASE],
  ['argoproj.io/Application', ARGO_APPLICATION],
  ['argoproj.io/ApplicationSet', ARGO_SET],
  ['helm.cattle.io/HelmChart', K3S_CHART],
  ['kustomize.toolkit.fluxcd.io/Kustomization', FLUX_KUSTOMIZATION],
]);

const NAMES_SHOWN = 3;

export class GitOps {
  readonly #patches = new Set<string>();
  readonly #hidden = new Map<HiddenKind, { names: Set<string>; location: Location }>();

  /** Says whether the value is a kustomization. */
  noteKustomization(file: string, value: unknown): boolean {
    const kustomization = readKustomization(file, value);
    for (const patch of kustomization?.patchFiles ?? []) this.#patches.add(patch);
    if (kustomization?.hidesWorkloads) this.#note(KUSTOMIZATION, file, { file });
    return kustomization !== undefined;
  }

  isPatch(file: string): boolean {
    return this.#patches.has(file);
  }

  noteObject(object: KubeObject, { file = '', lineOf, partial }: Origin): void {
    // What a live object deployed is in the cluster, and is read there.
    if (object.metadata?.uid || partial) return;
    const kind = BY_KIND.get(groupKind(groupOf(object.apiVersion), object.kind));
    if (!kind || (kind === FLUX_KUSTOMIZATION && !valueAt(object, ['spec', 'patches', 0]))) return;
    const { namespace, name } = refOf(object);
    const line = lineOf?.([]);
    this.#note(kind, namespace ? `${namespace}/${name}` : name, line ? { file, line } : { file });
  }

  gaps(): Gap[] {
    return [...this.#hidden].map(([{ id, name, help }, { names, location }]) => {
      const shown = [...names].slice(0, NAMES_SHOWN).join(', ');
      const more = names.size > NAMES_SHOWN ? ` and ${names.size - NAMES_SHOWN} more` : '';
      const subject = names.size === 1 ? `1 ${name} is` : `${names.size} ${name}s are`;
      const message = `${subject} not rendered, so the resulting workloads were not checked: ${shown}${more}`;
      return { id: `unrendered:${id}`, message, help, location };
    });
  }

  #note(kind: HiddenKind, name: string, location: Location): void {
    const known = this.#hidden.get(kind) ?? { names: new Set<string>(), location };
    known.names.add(name);
    this.#hidden.set(kind, known);
  }
}
