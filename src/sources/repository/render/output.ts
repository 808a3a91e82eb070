// Reads what Helm and kustomize print.
import { isFields, isKubeObject, type KubeObject } from '../../../model/object.js';
import { parseValues } from '../../../parse/yaml/index.js';
import { Failure, RENDER_YOURSELF } from '../failure.js';
import { objectsIn } from '../written.js';

export function objectsOfOutput(text: string): KubeObject[] {
  const documents = parseValues(text).map((value) => ({ value, locate: () => ({ file: '' }) }));
  const isBroken = (value: unknown): boolean =>
    isFields(value) && Object.keys(value).length > 0 && !isKubeObject(value);
  if (documents.some(({ value }) => isBroken(value))) {
    throw new Failure('an object in the output has no `apiVersion` or `kind`', RENDER_YOURSELF);
  }
  return objectsIn(documents).map(({ value }) => value);
}
