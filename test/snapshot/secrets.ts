export const SECRET = 'planted-hunter2';

/** A copy with the secret in each place where real objects have them, and a name of its own. */
export function withSecrets(original, index) {
  const object = structuredClone(original);
  plant(object);
  if (object.metadata?.name && /^(Deployment|Pod|Service|Ingress)$/.test(object.kind)) {
    object.metadata.name += `-${index}`;
  }
  return { ...object, extra: SECRET };
}

function plant(value) {
  if (typeof value !== 'object' || value === null) return;
  Object.values(value).forEach(plant);
  const { metadata, containers, initContainers, gitRepo, csi, flexVolume, extraArgs } = value;
  if (metadata) metadata.annotations = { 'example.com/token': SECRET, ...metadata.annotations };
  for (const container of [containers, initContainers].flat()) {
    if (typeof container !== 'object' || container === null) continue;
    container.env = [{ name: 'PASSWORD', value: SECRET }, ...(container.env ?? [])];
    container.args = [...(container.args ?? []), `--password=${SECRET}`, '--token', SECRET, SECRET];
    container.readinessProbe ??= { httpGet: { httpHeaders: [{ name: 'Auth', value: SECRET }] } };
    container.lifecycle ??= { preStop: { exec: { command: ['logout', SECRET] } } };
  }
  if (gitRepo?.repository) gitRepo.repository = `https://me:${SECRET}@example.com/a?key=${SECRET}`;
  if (csi?.driver) csi.volumeAttributes = { password: SECRET };
  if (flexVolume?.driver) flexVolume.options = { password: SECRET };
  if (Array.isArray(extraArgs)) extraArgs.push({ name: 'token', value: SECRET });
  else if (extraArgs) extraArgs.token = SECRET;
}
