// Small pieces of the sentences in messages.

/** By hand, since loading a locale would slow the start of every command. */
export const figure = (number: number) => String(number).replace(/(?<=^-?\d+)(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

export const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

export const listed = (items: readonly string[], last = 'and') =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

export const clipped = (text: string, length = 90) => (text.length > length ? `${text.slice(0, length)}…` : text);
