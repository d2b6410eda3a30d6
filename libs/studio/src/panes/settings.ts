/* The game's title, settings, numbers, counters, kinds and pieces as a form. */
import { safeName, type Change, type Design, type Line } from '@roadbook/lang/editor';
import { nameKey, writeSetting } from '@roadbook/lang/text';
import { limits, primitives, themes, type Range, type Setting, type SettingValue } from '@roadbook/ruleset';
import { settingNames } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { playerCounts } from '../dialog';
import {
  checkbox,
  faultsOf,
  fieldOf,
  formula,
  input,
  labelled,
  namer,
  removeButton,
  select,
  spoken,
  type Option,
} from '../fields';
import { isSound, ruleInWords, withWords, type InWords } from '../in-words';
import { badge } from '../kinds';
import { once, tool } from '../tool';
import { hand, numberName, words } from '../words';
import type { Workspace } from '../workspace';

const say = hand.settings;

const setting = (name: string, value: SettingValue): Change => ({
  do: 'add',
  kind: 'setting',
  fields: { name, value: writeSetting(value) },
});

class SettingsForm {
  private readonly values: Record<string, SettingValue>;
  private readonly table: Record<string, Setting>;

  constructor(
    private readonly design: Design,
    private readonly workspace: Workspace,
    private readonly said: InWords,
  ) {
    this.values = design.game.settings;
    this.table = primitives[design.game.engine].settings;
  }

  view(): unknown {
    const { design, workspace } = this;
    const [title] = design.lines('title');
    // What a rule still uses cannot go.
    const remover = (line: Line, heading: string) =>
      design.usersOf(line).some(({ kind }) => line.kind !== 'kind' || /rule|action/.test(kind))
        ? html`<span class="tool"></span>`
        : removeButton(workspace, line, line.fields.name ?? heading);
    const section = (kind: 'let' | 'counter' | 'kind' | 'piece' | 'score', row: (line: Line) => unknown) => {
      const { heading, about, fresh } = say.sections[kind];
      const lines = design.lines(kind);
      const add = (name: string) => workspace.change({ do: 'add', kind, fields: { name } });
      if (!lines[0] && !fresh) return nothing;
      return html`<h2>${heading}</h2>
        <p class="aside">${about}</p>
        <ul class="rows" ?hidden=${!lines[0]}>
          ${lines.map((line) => html`<li>${row(line)}${remover(line, heading)}</li>`)}
        </ul>
        ${fresh ? namer(fresh, hand.add, add) : nothing}`;
    };
    return html`<div class="title">
        ${labelled(input, say.title, title.fields.name, fieldOf(workspace, title, 'name'))}${design.game.engine === 'haulage' ? this.look() : nothing}
      </div>
      ${section('let', (line) => this.number(line))}
      <h2>${words.tabs.settings}</h2>
      <ul class="rows">
        ${Object.keys(this.table).map((name) => this.setting(name))}
      </ul>
      ${section('counter', (line) => this.counter(line))}${section('kind', (line) => this.kind(line))}
      ${section('piece', (line) => this.piece(line))}${section('score', (line) => this.score(line))}`;
  }

  private look(): unknown {
    const { theme = themes[0], currency = '€' } = this.design.game.look ?? {};
    const set = (part: 'theme' | 'currency') => (value: string) => this.workspace.change({ do: 'look', part, value });
    return [
      labelled(
        select,
        say.theme,
        theme,
        themes.map((name) => [name, say.themes[name]]),
        set('theme'),
      ),
      labelled(input, say.currency, currency, set('currency'), { length: limits.currency }),
    ];
  }

  private lineOf(name: string): Line | undefined {
    return this.design.lines('setting').find(({ fields }) => nameKey(fields.name) === name);
  }

  private setting(name: string): unknown {
    const { workspace } = this;
    const line = this.lineOf(name);
    const label = settingNames.settings[name] ?? words.players;
    const differs = line?.own && Object.hasOwn(workspace.good?.ruleset.changes?.settings ?? {}, name);
    return html`<li>
      <div>
        <b>${label}</b>
        <p>${this.said.settings[name]}</p>
        ${line && faultsOf(line)}
      </div>
      <div class="value">${this.control(name, label)}</div>
      ${
        differs
          ? tool(
              'undo',
              say.reset(label),
              once(() => workspace.change({ do: 'remove', line })),
              'quiet bare',
            )
          : html`<span class="tool"></span>`
      }
    </li>`;
  }

  private control(name: string, label: string): unknown {
    const [row, value] = [this.table[name], this.values[name]];
    const set = (value: SettingValue, ...more: Change[]) => this.workspace.change(setting(name, value), ...more);
    if (row.type === 'switch')
      return checkbox(html`<span class="visually-hidden">${label}</span>`, value as boolean, set);
    if (row.type === 'choice')
      return select(
        label,
        value as string,
        row.choices.map((choice) => [choice, settingNames.choices[choice]]),
        set,
      );
    const number = (label: string, shown: number, commit: (value: number) => unknown) =>
      input(label, String(shown), (typed) => commit(Number(typed)), { number: true, min: row.min, max: row.max });
    if (row.type === 'number') return number(label, value as number, set);
    const players = this.values.players as Range;
    if (row.type === 'perPlayerCount') {
      const list = value as number[];
      return playerCounts(players).map(
        (count, i) =>
          html`<label class="choice"
            ><span aria-hidden="true">${count}</span
            >${number(say.forPlayers(label, count), list[i], (typed) => set(list.with(i, typed)))}</label
          >`,
      );
    }
    // A list has a number for each player count, so it is cut or stretched with them.
    const resize = (range: Range) =>
      set(
        range,
        ...Object.entries(this.values).flatMap(([name, list]) => {
          if (!Array.isArray(list) || !this.lineOf(name)?.fields.value.includes(' ')) return [];
          return setting(
            name,
            playerCounts(range).map((count) => list[Math.max(0, Math.min(list.length - 1, count - players.min))]),
          );
        }),
      );
    return html`${number(say.fewest, players.min, (min) => resize({ min, max: Math.max(min, players.max) }))}<span>–</span>${number(say.most, players.max, (max) => resize({ min: Math.min(max, players.min), max }))}`;
  }

  private number(line: Line): unknown {
    const { name, value } = line.fields;
    const label = numberName(name, line.note);
    const { design, said } = this;
    const users = design.usersOf(line);
    const meanings = users.flatMap(
      (user) => (/rule|action/.test(user.kind) && ruleInWords(said, design.game, user)) || [],
    );
    const names = users.map(
      ({ fields, kind }) =>
        fields.name || (fields.from ? `${fields.from} – ${fields.to}` : (say.unnamed[kind as 'score'] ?? kind)),
    );
    return html`<div>
        <b>${label}</b>
        <p>
          ${users[0] ? say.usedBy([...new Set(names)].slice(0, 8).map(spoken).join(', ')) : say.unused} ${meanings[0]}
        </p>
        ${faultsOf(line)}
      </div>
      <div class="value">${formula(label, value, fieldOf(this.workspace, line, 'value'))}</div>`;
  }

  private named(line: Line): unknown {
    return input(say.name, line.fields.name, fieldOf(this.workspace, line, 'name'));
  }

  private counter(line: Line): unknown {
    const { fields } = line;
    const { game } = this.design;
    const counter = game.counters?.find(({ name }) => name === fields.name);
    const scopes = Object.entries(say.scopes).filter(
      ([scope]) => scope !== 'each contract' || game.engine === 'haulage',
    );
    const commit = (field: string) => fieldOf(this.workspace, line, field);
    const number = (field: 'starts' | 'min' | 'max') =>
      labelled(input, say[field], fields[field], commit(field), {
        number: true,
        optional: true,
        min: -1e9,
        placeholder: field === 'max' ? '∞' : '0',
      });
    return html`<div>
      <div class="options">
        <label class="choice"><span aria-hidden="true">${say.name}</span>${this.named(line)}</label>
        ${labelled(select, say.whose, fields.for.replace(/\btile$/, 'place') || 'each player', scopes, commit('for'))}
        ${number('starts')}${number('min')}${number('max')}
        ${labelled(select, say.resets, fields.resets, Object.entries(say.resetting), commit('resets'))}
      </div>
      <p>${counter && this.said.say.counter(counter)}</p>
      ${faultsOf(line)}
    </div>`;
  }

  private kind(line: Line): unknown {
    return html`<div>${badge(this.design.game, line.fields.name)}${faultsOf(line)}</div>
      <div class="value">${this.named(line)}</div>`;
  }

  private piece(line: Line): unknown {
    const { game } = this.design;
    const [{ starts }, commit] = [line.fields, fieldOf(this.workspace, line, 'starts')];
    const places = game.engine === 'haulage' && game.board.places.map(({ name }): Option => [safeName(name), name]);
    return html`<div>${this.named(line)}${faultsOf(line)}</div>
      <div class="value">
        ${places ? select(say.startsAt, starts, places, commit) : formula(say.startsAt, starts, commit)}
      </div>`;
  }

  private score(line: Line): unknown {
    const { score } = this.design.game;
    return html`<div>
      <p>${isSound(line) && score !== undefined ? this.said.say.score(score) : nothing}</p>
      ${formula(say.sections.score.heading, line.fields.value, fieldOf(this.workspace, line, 'value'))}${faultsOf(line)}
    </div>`;
  }
}

export const settingsPane = (design: Design, workspace: Workspace) =>
  html`<div class="form settings">
    ${withWords(design, workspace, (said) => new SettingsForm(design, workspace, said).view())}
  </div>`;
