/* A game's own words, in a terminal. */

/** A name must not send control codes, turn the text round, or start a line of its own. */
export const printable = (text: string) =>
  text
    .replace(/\ufeff/g, '')
    .replace(/\t/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');

const wide =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Script=Han}\p{Emoji_Presentation}]/gu;

/** In cells: accents take none, and East Asian characters and emoji two. */
export const widthOf = (text: string) => [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '').replace(wide, '  ')].length;
