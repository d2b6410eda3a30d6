import type { Ruleset } from '@roadbook/ruleset';
import type { Option } from '@roadbook/runtime';
import type { Language } from '@roadbook/words';
import { playtestWords } from '../words';
import { cardWords } from '@roadbook/words/rules';
import type { Definition, UnitName } from '../measures/definition';
import type { Difference, Estimate } from '../statistics/estimates';
import type { Deck, DeckName } from '../adapter';

/** How a kind of figure is written: to which decimal place, and with what around it. */
export interface Unit {
  /** The decimal places that a figure of this size and sharpness deserves. */
  places(estimate: Estimate): number;
  write(value: number, places: number): string;
  /** Without a unit that is a word, for the two ends of a range. */
  bare?: (value: number, places: number) => string;
}

/** A difference with its sign. */
export function signed({ places, write, bare = write }: Unit): Unit {
  const sign =
    (writer: Unit['write']): Unit['write'] =>
    (value, at) =>
      `${value < 0 ? '−' : '+'}${writer(Math.abs(value), at)}`;
  return { places, write: sign(write), bare: sign(bare) };
}

const exactly = (value: number): Estimate => ({ value, low: value, high: value });

/** The report's words and numbers in one language, and in a game's currency. */
export async function formatterIn(language: Language, ruleset?: Ruleset) {
  const [words, { money }] = await Promise.all([playtestWords.in(language), cardWords.in(language, ruleset)]);
  const formats = (style: 'decimal' | 'percent') =>
    [0, 1, 2, 3, 4, 5, 6].map(
      (places) =>
        new Intl.NumberFormat(language, { style, minimumFractionDigits: places, maximumFractionDigits: places }),
    );
  const [decimals, percents] = [formats('decimal'), formats('percent')];
  const number = (value: number, places = 0) => decimals[Number.isInteger(value) ? 0 : places].format(value + 0);

  const counted = (name: (count: string) => string): Unit => ({
    places: ({ value }) => [100, 1, 0.01, 0.001, 0].findIndex((least) => Math.abs(value || 1) >= least),
    write: (value, places) => name(number(value, places)),
    bare: number,
  });
  const share: Unit = {
    // A share that is nearly none or nearly all must not be rounded to none or all. A difference that may be none can be.
    places({ value, low, high }) {
      const fromEdge = Math.min(Math.abs(value), 1 - value);
      if (fromEdge > 0 && fromEdge < 0.01 && low * high >= 0) return Math.min(6, Math.ceil(-Math.log10(fromEdge)));
      return high > low && high - low < 0.04 ? 3 : 2;
    },
    write: (value, places) => percents[Number.isInteger(value) ? 0 : places - 2].format(value + 0),
  };
  const units: Record<UnitName, Unit> = {
    share,
    count: counted(String),
    rounds: counted(words.rounds),
    money: { places: () => 0, write: (value, places) => money(Number(value.toFixed(places))) },
    minutes: { ...counted(words.minutes), places: () => 0 },
    rows: counted(words.rows),
    points: counted(words.points),
  };

  return {
    language,
    words,
    number,
    units,

    figure(estimate: Estimate | number, unit = share): string {
      const whole = typeof estimate === 'number' ? exactly(estimate) : estimate;
      return unit.write(whole.value, unit.places(whole));
    },
    /** Rounded outward, so that it still holds, but a real difference not as far as 0. Empty if nothing is known. */
    range(estimate: Estimate, unit = share): string {
      if (!Number.isFinite(estimate.high)) return '';
      const clearance = Math.max(estimate.low, -estimate.high);
      const needed = (estimate as Partial<Difference>).real ? Math.ceil(-Math.log10(clearance)) : 0;
      const places = Math.max(unit.places(estimate), Math.min(6, needed));
      const [write, scale] = [unit.bare ?? unit.write, 10 ** places];
      const [low, high] = [Math.floor(estimate.low * scale + 1e-9), Math.ceil(estimate.high * scale - 1e-9)];
      return words.range(write(low / scale, places), write(high / scale, places));
    },
    /** In the largest unit that is not too coarse. */
    duration(seconds: number): string {
      const [unit, size] = seconds < 90 ? ['second', 1] : seconds < 5400 ? ['minute', 60] : ['hour', 3600];
      return Math.ceil(seconds / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
    },
    /** The first few, and how many more. */
    list(names: string[], most = Infinity): string {
      const shown = names.length > most ? [...names.slice(0, most), words.others(number(names.length - most))] : names;
      return new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(shown);
    },
    measureName({ label, subject = '', group }: Definition): string {
      const name = words.measures[label];
      return typeof name === 'string' ? name : name(group === 'wins' ? subject : words.quoted(subject));
    },
    optionName({ type, name, label = '' }: Option): string {
      const { moves, options } = words.strategies;
      return type === 'move' ? moves[name as 'bid'].name : options[type].name(words.quoted(name), words.quoted(label));
    },
    /** What a player does who always or never takes an option. */
    habitName({ type, name, label = '' }: Option, always: boolean): string {
      const say = words.strategies;
      if (type === 'move') return say.moves[name as 'bid'][always ? 'always' : 'never'];
      return say.options[type].habit(say[always ? 'always' : 'never'], words.quoted(name), words.quoted(label));
    },
    deckName: ({ name, own }: Deck) => (own === undefined ? words.decks[name] : `${words.decks.cards}: ${own}`),
    cardName: (deck: DeckName, id: string) => (deck === 'trailers' ? words.trailer(id) : id),
  };
}

export type Formatter = Awaited<ReturnType<typeof formatterIn>>;
