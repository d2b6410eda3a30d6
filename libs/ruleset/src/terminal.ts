/* A game's own words, in a terminal. */

/** A name must not send control codes, turn the text round, or start a line of its own. */
export const printable = (text: string) =>
  text
    .replace(/\ufeff/g, '')
    .replace(/\t/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');

export { default as widthOf } from 'string-width';
