import { spansOf } from './spans.js';
import { terminalProse, terminalText } from './terminal.js';

const MARKUP = /[\\`*_[\]<>|~&#$!]/g;
const BLOCK_START = /^[-+=]|(?<=^\d+)[.)](?= |$)/;
// GitHub and GitLab make links, mentions and emoji of these even when they are escaped.
const AUTOLINKED = /@|:\/\/|www\.|[#!]\d|:\w+:|GH-\d/i;

/** One line of Markdown that shows exactly this text, in a paragraph, a list or a table cell. */
export function markdownText(text: string): string {
  return notABlock(inlineText(terminalText(text)));
}

function inlineText(line: string): string {
  return line.replace(/\S+/g, (word) =>
    AUTOLINKED.test(word) ? markdownCode(word) : word.replace(MARKUP, '\\$&'),
  );
}

function notABlock(line: string): string {
  return line.trimStart().replace(BLOCK_START, '\\$&');
}

/** An identifier in code type. */
export function markdownCode(text: string): string {
  const line = terminalText(text);
  if (line === '') return '';
  // No code span holds a pipe both inside and outside a table, so those are written as HTML.
  if (/[|`]|^ | $/.test(line)) {
    return `<code>${line.replace(/[!-/:-@[-`{-~]/g, (char) => `&#${char.charCodeAt(0)};`)}</code>`;
  }
  return `\`${line}\``;
}

/** A sentence whose `backticked` identifiers stay code, while all else stays text. */
export function markdownProse(sentence: string): string {
  const spans = spansOf(terminalProse(sentence)).map(({ text, code }) =>
    code ? markdownCode(text) : inlineText(text),
  );
  return notABlock(spans.join('').replaceAll('``', '`<!---->`'));
}
