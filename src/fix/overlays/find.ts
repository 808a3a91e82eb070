// Finds the kustomize overlays and deployers that build on some files, also those that were not scanned.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { type Fields, isFields, isKubeObject, type KubeObject } from '../../model/object.js';
import { decodeText } from '../../parse/text.js';
import { parseValues } from '../../parse/yaml/index.js';
import { foldersAbove, repositoryOf } from '../../sources/files/git.js';
import { KUSTOMIZATION_NAMES } from '../../sources/files/names.js';
import { listFiles } from '../../sources/files/walk.js';
import { isKustomizationFile, readKustomization } from '../../sources/repository/kustomization.js';
import { isInside } from '../files/patch.js';

/** A larger file is an export. */
const MAX_SOURCE_BYTES = 4 * 2 ** 20;
const MAY_PATCH = [/fluxcd\.io|argoproj\.io/, /patches/];

/** Paths are as reports show them. */
export interface Layer {
  file: string;
  fields: Fields;
  resources: string[];
  patchFiles: string[];
}

export interface Overlay {
  folder: string;
  /** Its own kustomization, and all that it builds on. */
  layers: Layer[];
  /** The manifests and patches that they list. */
  files: Set<string>;
}

/** The YAML files in which something may build on `files`. */
export function filesAround(files: string[], paths: string[], cwd: string): string[] {
  const roots = new Set([...paths, ...files.flatMap((file) => rootFor(resolve(cwd, file), cwd))]);
  const isWanted = (file: string): boolean => /\.ya?ml$/.test(file) || isKustomizationFile(file);
  return listFiles([...roots], cwd, { excluded: () => false, isWanted })
    .files.filter(({ size = Infinity }) => size <= MAX_SOURCE_BYTES)
    .map(({ file }) => file);
}

/** The objects in the files that may hold a deployer with patches. */
export function deployersIn(file: string, cwd: string): KubeObject[] {
  const textOf = (): string => {
    const text = decodeText(readFileSync(resolve(cwd, file)));
    return MAY_PATCH.every((sign) => sign.test(text)) ? text : '';
  };
  return valuesIn(textOf).filter(isKubeObject);
}

export function overlaysOn(files: string[], around: string[], cwd: string): Overlay[] {
  const layers = around.filter(isKustomizationFile).flatMap((file) => layerOf(file, cwd) ?? []);
  const byFolder = new Map(layers.map((layer) => [posix.dirname(layer.file), layer]));
  return layers
    .filter(({ fields }) => fields.kind !== 'Component')
    .map((layer) => overlayOf(layer, byFolder))
    .filter((overlay) => files.some((file) => overlay.files.has(file)));
}

/** Its git repository or, without one, the folder in which overlays would stand beside its base. */
function rootFor(path: string, cwd: string): string[] {
  const base = foldersAbove(dirname(path)).findLast((folder) =>
    KUSTOMIZATION_NAMES.some((name) => existsSync(join(folder, name))),
  );
  const beside = base && [dirname(base), base].find((folder) => isInside(cwd, folder));
  const root = repositoryOf(dirname(path)) ?? beside;
  return root ? [root] : [];
}

function layerOf(file: string, cwd: string): Layer | undefined {
  const [fields] = valuesIn(() => readFileSync(resolve(cwd, file)));
  const kustomization = readKustomization(file, fields);
  if (!kustomization || !isFields(fields)) return undefined;
  return { file, fields, resources: kustomization.resources, patchFiles: kustomization.patchFiles };
}

function overlayOf(top: Layer, byFolder: Map<string, Layer>): Overlay {
  const layers = new Set([top]);
  const files = new Set<string>();
  for (const { resources, patchFiles } of layers) {
    for (const path of [...resources, ...patchFiles]) {
      const layer = byFolder.get(path);
      if (layer) layers.add(layer);
      else files.add(path);
    }
  }
  return { folder: posix.dirname(top.file), layers: [...layers], files };
}

/** None when it cannot be read or parsed, and then kustomize builds nothing from it either. */
export function valuesIn(read: () => Buffer | string): unknown[] {
  try {
    const content = read();
    const text = typeof content === 'string' ? content : decodeText(content);
    return parseValues(text);
  } catch {
    return [];
  }
}
