/* A recipe of the manual, fitted to another game: its numbers, and the places and cards that it names, are blanks. */
import type { Road, Contract, Tile } from '@roadbook/ruleset';
import type { Statement } from '../../syntax/tree';
import { nameKey, quote } from '../../text/names';
import { textOf, type Span } from '../../text/source';
import { outlineOf } from '../outline';
import type { Change, Design } from './design';
import { safeName, StatementFields, wholeOf } from './fields';
import { deletion, splice, spliced, tokensIn } from './splice';

export interface Blank {
  /** The `let` or the kind that it belongs to, or else the road or the piece. */
  owner: string;
  sort: 'number' | 'city' | 'place' | 'road' | 'contract' | 'tile';
  /** The recipe's own words if the game knows them, and else one of the options. Empty if there is none. */
  value: string;
  options: { value: string; name: string }[];
  /** The comment after a number. */
  note: string;
}

function optionsIn(design: Design): Record<Blank['sort'], Blank['options']> {
  const made = <Made>(group: Parameters<Design['lines']>[0]) =>
    design.lines<Made>(group).flatMap(({ made }) => made ?? []);
  const named = (names: string[], write: (name: string) => string) =>
    [...new Set(names)].map((name) => ({ name, value: write(name) }));
  const { game } = design;
  const places = game.engine === 'haulage' ? game.board.places : [];
  return {
    number: [],
    place: named(
      places.map(({ name }) => name),
      safeName,
    ),
    city: named(
      places.flatMap(({ name, kind }) => (kind === 'city' ? name : [])),
      safeName,
    ),
    road: made<Road>('road').map(({ name, from, to, oneWay }) => ({
      name: name ?? `${from} – ${to}`,
      value: `road ${name ? quote(name) : `${safeName(from)} ${oneWay ? '->' : '-'} ${safeName(to)}`}`,
    })),
    contract: named(
      made<Contract>('deck contracts').map(({ from }) => from),
      (city) => `contract ${safeName(city)}`,
    ),
    tile: named(
      made<Tile>('deck tiles').flatMap(({ kind, title }) => (kind === 'road' ? title : [])),
      (title) => `tile ${quote(title)}`,
    ),
  };
}

export class Recipe {
  readonly blanks: Blank[] = [];
  private readonly statements: Statement[];
  /** Where each blank stands. */
  private readonly spans: Span[][] = [];

  constructor(
    private readonly text: string,
    private readonly design: Design,
  ) {
    this.statements = outlineOf(text).outline.statements;
    const options = optionsIn(design);
    const blank = (owner: string, sort: Blank['sort'], spans: Span[], note = '') => {
      const said = textOf(spans[0]);
      const free = options[sort].filter(({ value }) => !this.blanks.some((other) => other.value === value));
      const same = options[sort].find(({ value }) => nameKey(value) === nameKey(said));
      // A place that the game lacks gives way to one that no other blank has yet.
      const value = sort === 'number' ? said : ((same ?? free[0] ?? options[sort][0])?.value ?? '');
      this.blanks.push({ owner, sort, value, options: options[sort], note });
      this.spans.push(spans);
    };
    const everywhere = (name: Span) =>
      tokensIn({ ...name, start: 0, end: text.length })
        .filter(({ image }) => image === textOf(name))
        .map(({ startOffset, image }) => ({ ...name, start: startOffset, end: startOffset + image.length }));

    for (const node of this.statements) {
      if (node.kind === 'let')
        blank(node.name.text, 'number', [node.value!], /^ *# *(.*)/.exec(text.slice(node.last))?.[1]);
      if (node.kind === 'road')
        for (const end of [node.from!, node.to!]) blank(node.name!.text, 'city', everywhere(end));
      if (node.kind === 'piece') blank(node.name.text, 'place', everywhere(node.starts![0]));
      if (node.kind !== 'kind') continue;
      for (const member of node.members) {
        if (member.kind === 'name') blank(node.name.text, 'place', [member]);
        else blank(node.name.text, member.kind as Blank['sort'], [wholeOf(member)]);
      }
    }
  }

  /** Whether the game has all that the recipe names. */
  get added(): boolean {
    const named = this.statements.filter((node) => /^(let|counter|rule|action)$/.test(node.kind));
    const has = (node: Statement) =>
      this.design
        .lines(node.kind as 'let')
        .some(({ fields }) => 'name' in node && nameKey(fields.name) === node.name!.key);
    return named.length > 0 && named.every(has);
  }

  /** With the blanks as they are now. Settings replace the game's, and what a recipe adds to money joins its score. */
  changes(title: string): Change[] {
    const { text, statements, blanks, spans, design } = this;
    const [score] = design.lines('score');
    const apart = statements.filter(({ kind }) => kind === 'setting' || (kind === 'score' && score));
    const settings = statements.filter((node) => node.kind === 'block' && node.name.key === 'settings');
    const rest = spliced(text, [
      ...blanks.flatMap(({ value }, i) => spans[i].map((span) => splice(span, value))),
      ...[...settings, ...apart.filter(({ kind }) => kind === 'score')].map((node) => deletion(wholeOf(node))),
    ]);
    const merged = apart.map((node): Change => {
      const fields = new StatementFields(node).values;
      if (node.kind === 'score') fields.value = fields.value.replace(/^money\b/, () => score.fields.value);
      return { do: 'add', kind: node.kind, fields };
    });
    return [...merged, { do: 'append', text: `# ${title}\n${rest.trim().replace(/\n{3,}/g, '\n\n')}` }];
  }
}
