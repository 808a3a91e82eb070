const INNERMOST_GROUP = /\((?:\?:)?([^()]*)\)(\?)?/;
const MAX_STEPS = 2000;

/** The whole names that a regular expression spells out: `a_(b|c)|d.*` gives `a_b` and `a_c`. */
export function namesSpelledBy(pattern: string): string[] {
  const names = new Set<string>();
  const open = new Set([`(${pattern})`]);
  for (const text of open) {
    const group = INNERMOST_GROUP.exec(text);
    if (!group) {
      const name = /^\^?([\w:]+)\$?$/.exec(text)?.[1];
      if (name) names.add(name);
    } else if (open.size < MAX_STEPS) {
      const [before, after] = [
        text.slice(0, group.index),
        text.slice(group.index + group[0].length),
      ];
      const choices = [...(group[1] ?? '').split('|'), ...(group[2] ? [''] : [])];
      for (const choice of choices) open.add(before + choice + after);
    }
  }
  return [...names];
}
