export { ScanError } from './kube/errors.js';
