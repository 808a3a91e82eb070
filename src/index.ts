export { ScanError } from './kube/errors.js';
export { FORMATS, render, type Format, type RenderOptions } from './formats/index.js';
