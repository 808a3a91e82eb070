// In indented JSON, an object ends at the first line that is back at its indentation. Hopping from
// line to line is several times faster than matching brackets, and parsing proves the guess.
import { CLOSE_BRACE, CR, LF, SPACE, TAB } from '../parse/bytes.js';
import type { Window } from './window.js';

/** Small enough for V8's ordinary heap pages, which cost less than large ones. */
const VIEW_BYTES = 96 * 1024;

interface Guess {
  end: number;
  /** The line breaks in the object. */
  lines: number;
}

export class EndGuesser {
  /** Part of the window as a string, whose `indexOf` is the quickest way to the next line. */
  #view = '';
  #viewStart = 0;

  constructor(private readonly window: Window) {}

  /** Undefined when the object is not indented, or has not all arrived. */
  guess(start: number, indent: number): Guess | undefined {
    const next = this.window.at(start + 1);
    if (next !== LF && next !== CR) return undefined;
    const guess = start >= this.#viewStart ? this.#search(start, indent) : 'past-view';
    if (guess !== 'past-view') return guess;
    this.#view = this.window.ascii(start, start + VIEW_BYTES);
    this.#viewStart = start;
    const again = this.#search(start, indent);
    return again === 'past-view' ? undefined : again;
  }

  #search(start: number, indent: number): Guess | 'past-view' | undefined {
    const view = this.#view;
    const last = view.length - indent - 1;
    for (let at = start - this.#viewStart, lines = 1; ; lines++) {
      at = view.indexOf('\n', at + 1);
      if (at < 0 || at >= last) return 'past-view';
      const code = view.charCodeAt(at + 1 + indent);
      if (code === SPACE || code === TAB) continue;
      // After a short line, that column is on a later line, and the count would be wrong.
      if (view.lastIndexOf('\n', at + indent) !== at) return undefined;
      return code === CLOSE_BRACE ? { end: this.#viewStart + at + indent + 2, lines } : undefined;
    }
  }
}
