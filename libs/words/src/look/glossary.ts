/** An amount as English or German writes it, a word, or any one sign. */
const token = /€\d+(?:,\d{3})*|\d[\d.]*\u00a0€|[\p{L}\p{M}\p{N}]+|[^]/uy;

function tokenAt(text: string, index: number): string {
  token.lastIndex = index;
  return token.exec(text)![0];
}

const splitsWord = (text: string, index: number) => /^[\p{L}\p{M}\p{N}]{2}$/u.test(text.slice(index - 1, index + 1));

/** Replaces whole words and phrases in a text, the longest first, and the euro. */
export class Glossary {
  /** For each first word, the lengths of the phrases that begin with it, the longest first. */
  private readonly lengths = new Map<string, number[]>();

  constructor(
    private readonly entries: Map<string, string>,
    private readonly ownTexts: Set<string>,
    private readonly currency?: string,
  ) {
    for (const phrase of entries.keys()) {
      const first = tokenAt(phrase, 0);
      const lengths = this.lengths.get(first) ?? [];
      if (!lengths.includes(phrase.length))
        this.lengths.set(
          first,
          [...lengths, phrase.length].sort((a, b) => b - a),
        );
    }
  }

  /** Whether it is a text of the game's, or a card's id made from one. */
  isOwn(text: string): boolean {
    return this.ownTexts.has(text) || this.ownTexts.has(text.replace(/ \(\d+\)$/, ''));
  }

  /** Leaves the texts that are `kept` as they are. */
  apply(text: string, kept: string[] = []): string {
    let result = '';
    for (let index = 0; index < text.length;) {
      const first = tokenAt(text, index);
      const stands = (phrase: string) =>
        phrase.length >= first.length && text.startsWith(phrase, index) && !splitsWord(text, index + phrase.length);
      const phrase = (this.lengths.get(first) ?? [])
        .map((length) => text.slice(index, index + length))
        .find((phrase) => this.entries.has(phrase) && stands(phrase));
      const foreign = kept.find((it) => stands(it) && it.length >= (phrase?.length ?? 0));
      result += foreign ?? (phrase ? this.entries.get(phrase) : this.priced(first));
      index += (foreign ?? phrase ?? first).length;
    }
    return result;
  }

  /** A sign stands where the euro's stood, and a word after the number. */
  private priced(token: string): string {
    if (!this.currency || !token.includes('€')) return token;
    const number = token.replace(/\u00a0?€/, '');
    const forms = this.currency.split('/');
    const unit = (number === '1' ? forms[0] : forms.at(-1)!).trim();
    if (!number) return unit;
    return token.startsWith('€') && /\p{Sc}$/u.test(unit) ? unit + number : `${number}\u00a0${unit}`;
  }
}
