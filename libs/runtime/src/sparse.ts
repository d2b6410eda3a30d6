/*
 * Most of a position is empty room, so it is kept with each run of zeros as a zero and a count. A server saves a
 * thousand positions a second, and their bytes set how often it must stop to collect garbage.
 */
let scratch = new Int32Array();

export function squeeze(words: Int32Array): Int32Array {
  if (scratch.length < 2 * words.length) scratch = new Int32Array(2 * words.length);
  let length = 0;
  for (let at = 0; at < words.length;) {
    const from = at++;
    scratch[length++] = words[from];
    if (words[from]) continue;
    while (at < words.length && !words[at]) at++;
    scratch[length++] = at - from;
  }
  return scratch.slice(0, length);
}

export function spread(squeezed: Int32Array, words: Int32Array): void {
  words.fill(0);
  for (let i = 0, at = 0; i < squeezed.length; i++) {
    if (squeezed[i]) words[at++] = squeezed[i];
    else at += squeezed[++i];
  }
}
