export interface Span {
  text: string;
  code: boolean;
}

/** Splits a sentence at its `backticked` identifiers. A backtick with no partner is plain text. */
export function spansOf(sentence: string): Span[] {
  return sentence
    .split(/`([^`]+)`/)
    .map((text, index) => ({ text, code: index % 2 === 1 }))
    .filter((span) => span.text !== '');
}
