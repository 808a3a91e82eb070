import type { Fixer } from './fixer.js';
import { moveAppArmorProfile } from './fixers/apparmor.js';
import { cloneGitRepo } from './fixers/clone-git-repo.js';
import { dropSetting } from './fixers/drop-setting.js';
import { migrateApi } from './fixers/migrate-api.js';
import { renameMetric } from './fixers/rename-metric.js';
import { renameKey, replaceValue } from './fixers/spelling.js';

/** By the name that rules use. On one object they run in this order: those that move fields last. */
export const FIXERS: ReadonlyMap<string, Fixer> = new Map([
  ['replace-value', replaceValue],
  ['rename-metric', renameMetric],
  ['drop-setting', dropSetting],
  ['rename-key', renameKey],
  ['apparmor-field', moveAppArmorProfile],
  ['clone-git-repo', cloneGitRepo],
  ['migrate-api', migrateApi],
]);
