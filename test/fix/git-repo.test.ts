import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { findTool } from '../support/tools.ts';
import { fixObject, git, podWith } from './support.ts';

const REPOSITORY = 'https://git.example.com/site.git';
const volumeOf = (gitRepo, name = 'site') => ({
  name,
  gitRepo: { repository: REPOSITORY, ...gitRepo },
});

describe.skipIf(!findTool('git'))('the clone command, run with git', () => {
  const IS_ROOT = process.getuid() === 0;

  /** `main` has three commits, the first one tagged. `next` forks from the second. */
  function repositoryNamed(name) {
    const top = folderWith({ [`${name}/docs/index.html`]: 'hello', [`${name}/.hidden`]: '' });
    const path = join(top, name);
    git(path, ['init', '--initial-branch=main']);
    const commit = (version) => {
      fs.writeFileSync(join(path, 'version'), version);
      git(path, ['add', '.']);
      git(path, ['commit', '-m', version]);
      return git(path, ['rev-parse', 'HEAD']).trim();
    };
    const first = commit('1');
    git(path, ['tag', '-a', 'v1.0', '-m', 'v1.0']);
    commit('2');
    git(path, ['checkout', '-b', 'feature/$(id);$$x']);
    commit('feature');
    git(path, ['checkout', '-b', 'next']);
    commit('next');
    git(path, ['checkout', 'main']);
    commit('3');
    fs.chmodSync(top, 0o755);
    return { path, first };
  }

  /** The steps of the kubelet's own driver. */
  function cloneAsKubelet({ repository, directory, revision }) {
    const volume = folderWith();
    git(volume, ['clone', '--', repository, ...(directory ? [directory] : [])]);
    const clone = join(volume, directory || fs.readdirSync(volume)[0]);
    if (revision) git(clone, ['checkout', revision]);
    return volume;
  }

  /** Under root, it runs as the container's user in a volume that root owns, as in a pod. */
  function runContainer(container, volume, repository) {
    const { command, args, volumeMounts, securityContext } = container;
    const user = IS_ROOT ? { uid: securityContext.runAsUser, gid: 0 } : {};
    if (IS_ROOT) execFileSync('chown', ['-R', String(user.uid), repository]);
    fs.chmodSync(volume, 0o777);
    const [program, ...words] = [...command, ...args].map((word) =>
      word
        .replace(/\$\$|\$\(\w+\)/g, (found) => (found === '$$' ? '$' : 'EXPANDED'))
        .replace(volumeMounts[0].mountPath, volume),
    );
    execFileSync(program, words, {
      cwd: '/',
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
      ...user,
    });
  }

  function treeOf(folder) {
    const names = fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => !/(^|\/)\.git\//.test(name));
    const contentOf = (path) => (fs.statSync(path).isFile() ? fs.readFileSync(path, 'utf8') : null);
    return Object.fromEntries(names.map((name) => [name, contentOf(join(folder, name))]));
  }

  async function compare(path, gitRepo) {
    const expected = treeOf(cloneAsKubelet(gitRepo));
    const { object } = await fixObject(podWith({ volumes: [{ name: 'site', gitRepo }] }));
    const volume = folderWith();
    runContainer(object.spec.initContainers[0], volume, path);
    expect(treeOf(volume)).toEqual(expected);
    return { volume, expected, container: object.spec.initContainers[0] };
  }

  const DIRECTORIES = [undefined, '', '.', './', 'site', 'a/b', './a//b/', 'a b;$(id) "$HOME" *'];
  test.each(DIRECTORIES.flatMap((directory) => [[directory], [directory, 'v1.0']]))(
    'directory %j, revision %j',
    async (...[directory, revision]) => {
      const { path } = repositoryNamed('project');
      await compare(path, { repository: path, directory, revision });
    },
  );

  test.each([
    ['', '3'],
    ['HEAD', '3'],
    ['HEAD~1', '2'],
    ['main', '3'],
    ['next', 'next'],
    ['origin/next', 'next'],
    ['refs/tags/v1.0', '1'],
    ['feature/$(id);$$x', 'feature'],
    [(hash) => hash, '1'],
    [(hash) => hash.slice(0, 9), '1'],
  ])('revision %s', async (form, version) => {
    const { path, first } = repositoryNamed('project');
    const revision = typeof form === 'function' ? form(first) : form;
    const { expected } = await compare(path, { repository: path, directory: '.', revision });
    expect(expected.version).toBe(version);
  });

  test.each([
    ['site.git', (path) => path],
    ['site.git', (path) => `file://${path}/`],
    ['site', (path) => `${path}/.git`],
    ['site.v2', (path) => `${path}/.git/`],
    ["it's; $(id) `id`", (path) => path],
  ])('names the folder after the repository %s, as git does: %#', async (name, addressOf) => {
    const { path } = repositoryNamed(name);
    await compare(path, { repository: addressOf(path) });
  });

  test('run again, it keeps a finished clone and replaces a broken one', async () => {
    const { path } = repositoryNamed('project');
    const { volume, expected, container } = await compare(path, {
      repository: path,
      directory: '.',
    });
    fs.writeFileSync(join(volume, 'upload'), 'kept');
    runContainer(container, volume, path);
    expect(treeOf(volume)).toEqual({ ...expected, upload: 'kept' });
    fs.rmSync(join(volume, '.git/cloned'));
    runContainer(container, volume, path);
    expect(treeOf(volume)).toEqual(expected);
  });

  test('fails on a revision that does not exist', async () => {
    const { path } = repositoryNamed('project');
    const volumes = [volumeOf({ repository: path, revision: 'missing' })];
    const { object } = await fixObject(podWith({ volumes }));
    expect(() => runContainer(object.spec.initContainers[0], folderWith(), path)).toThrow(
      'missing',
    );
  });
});

test.each([
  ['git@git.example.com:team/site.git', 'site'],
  ['git@git.example.com:site', 'site'],
  ['ssh://git@git.example.com:2222/team/site.git/', 'site'],
  ['https://user:pass@git.example.com:8443', 'git.example.com'],
])('%s is cloned into %s', async (repository, folder) => {
  const { object } = await fixObject(podWith({ volumes: [volumeOf({ repository })] }));
  expect(object.spec.initContainers[0].args).toEqual([repository, `/git-volume/${folder}`]);
});

test('clones come first, in order, under free names, with the given image', async () => {
  const initContainers = [{ name: 'clone-site', image: 'example.com/build:1' }];
  const pod = podWith({ initContainers, volumes: [volumeOf({}), volumeOf({}, 'theme')] });
  const { spec } = (await fixObject(pod, { gitImage: 'example.com/git:2' })).object;
  expect(spec.initContainers.map(({ name, image }) => `${name} ${image}`)).toEqual([
    'clone-site-2 example.com/git:2',
    'clone-theme example.com/git:2',
    'clone-site example.com/build:1',
  ]);
  expect(spec.volumes).toEqual(['site', 'theme'].map((name) => ({ name, emptyDir: {} })));
});

test.each([
  [{ runAsNonRoot: true }, 65533],
  [{ runAsNonRoot: true, runAsUser: 1000 }, 1000],
  [{ runAsUser: 0 }, 65533],
])('under the pod context %j it runs as %i', async (securityContext, runAsUser) => {
  const { spec } = (await fixObject(podWith({ securityContext, volumes: [volumeOf({})] }))).object;
  expect(spec.initContainers[0].securityContext).toMatchObject({ runAsNonRoot: true, runAsUser });
});

test.each([
  [{ repository: '--bare' }, 'starts with a dash'],
  [{ revision: '--orphan=x' }, 'starts with a dash'],
  [{ directory: '../out' }, 'inside the volume'],
  [{ directory: '/etc' }, 'inside the volume'],
  [{ revision: 1.1 }, 'not text'],
  [{ repository: '${REPOSITORY}' }, 'placeholder'],
  [{ repository: '{{ repository }}' }, 'placeholder'],
])('leaves %j alone', async (gitRepo, reason) => {
  const { files, reasons } = await fixObject(podWith({ volumes: [volumeOf(gitRepo)] }));
  expect([files, reasons]).toEqual([[], [expect.stringContaining(reason)]]);
});
