import { execFileSync } from 'node:child_process';

// Tests run the built CLI and library, so they must never see a stale build.
export default function build() {
  execFileSync(process.execPath, ['scripts/bundle.js'], { stdio: 'inherit' });
}
