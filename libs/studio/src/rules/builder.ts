import { writeBody, type Change, type Design, type Line, type Script, type Step } from '@roadbook/lang/editor';
import { nameKey } from '@roadbook/lang/text';
import type { Effect, OwnCard, Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { showDialog, type Dialog } from '../dialog';
import { input, labelled } from '../fields';
import { freeName } from '../free-name';
import { faceOf, inWords, isSound, ruleInWords, type InWords } from '../in-words';
import { once, tool } from '../tool';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';
import { newErrors } from './new-errors';
import { Sentence } from './sentence';
import { Vocabulary } from './vocabulary';

const say = hand.builder;

const freshScript = (subject = 'turn'): Script => ({
  sort: 'on',
  subject,
  name: say.newAction,
  conditions: [],
  then: [],
  otherwise: [],
});

export const rulesOf = (design: Design) => [...design.lines('action'), ...design.lines('rule')];

/** Each step of a line in words, from the effect that it compiled to. */
function readingsOf(scripts: Script[], line: Line, game: Ruleset, { say }: InWords): Map<Step, string> {
  const card = line.made as OwnCard | undefined;
  const own = <Rule extends { name: string }>(rules: Rule[] = []) =>
    rules.filter(({ name }) => card || name === line.fields.name);
  const compiled: Partial<Record<Script['sort'], { effects: Effect[] }[]>> = {
    on: own((card ?? game).rules),
    action: own((card ?? game).actions),
    effects: card && [card],
  };
  return new Map(
    scripts.flatMap(({ sort, conditions, then, otherwise }) => {
      const { effects = [] } = compiled[sort]?.shift() ?? {};
      const [first] = effects;
      const all =
        conditions[0] && sort !== 'action' && first && 'if' in first ? [...first.effects, ...first.otherwise] : effects;
      return all.map((effect, i) => [[...then, ...otherwise][i], say.effect(effect)] as const);
    }),
  );
}

/** A rule, an action or what a card does, put together as a sentence. Without a line, it is a new rule. */
export async function editScripts(workspace: Workspace, line?: Line): Promise<void> {
  const design = workspace.design!;
  const { game } = design;
  const deck = design.decks.find(({ group }) => group === line?.group);
  const scripts = line ? design.scripts(line) : [freshScript()];
  if (!scripts) return workspace.reveal(line!.span);
  if (line) void workspace.point(line.span);
  const timing = deck && `${line!.kind === 'event' ? 'event ' : ''}${line!.fields.timing.toLowerCase()}`;
  const lasts = timing === 'stays' || timing === 'secret';
  const said = await inWords(game);
  const vocabulary = new Vocabulary(game, said.say, timing);
  const readings = line && isSound(line) ? readingsOf(scripts, line, game, said) : new Map<Step, string>();
  let name =
    line?.fields.name ??
    freeName(
      words.placeholders.rule,
      rulesOf(design).map(({ fields }) => fields.name),
    );
  let outcome = { text: '', faulty: false };
  let tries = 0;

  function changes(): Change[] {
    const fields = { name, body: writeBody(scripts!, game.engine, !!deck) };
    const kind = deck ? line!.kind : scripts![0].sort === 'action' ? 'action' : 'rule';
    if (line?.kind === kind) return [{ do: 'set', line, fields }];
    return [...(line ? [{ do: 'remove', line } as const] : []), { do: 'add', kind, fields }];
  }

  /** Reads the script back as the compiler understood it. */
  async function check({ redraw }: Dialog): Promise<boolean> {
    const mine = ++tries;
    redraw();
    const { errors, design: tried } = await newErrors(workspace, changes());
    let text = errors.join(' ');
    if (!text) {
      const said = await inWords(tried!.game);
      const made = deck
        ? tried!.lines(deck.group)[line!.index]
        : rulesOf(tried!).findLast(({ fields }) => nameKey(fields.name) === nameKey(name));
      text = (made && (deck ? faceOf(said, deck.name, made)?.text : ruleInWords(said, tried!.game, made))) ?? '';
    }
    if (mine === tries) outcome = { text, faulty: !!errors[0] };
    redraw();
    return !errors[0];
  }

  let saving = false;
  async function save(dialog: Dialog) {
    if (saving) return;
    saving = true;
    if ((await check(dialog)) && (await workspace.change(...changes()))) dialog.close();
    saving = false;
  }

  showDialog(deck ? say.card(name) : say.title, (dialog) => {
    const changed = () => void check(dialog);
    if (!tries) queueMicrotask(changed);
    const sentence = (script: Script, i: number) =>
      html`<div class="sentence">
        ${new Sentence(script, vocabulary, readings, changed).view(!!deck)}
        ${
          lasts
            ? tool(
                'remove',
                say.dropRule,
                once(() => (scripts.splice(i, 1), changed())),
              )
            : nothing
        }
      </div>`;
    return html`<div class="builder">
      ${deck ? nothing : labelled(input, say.name, name, (typed) => ((name = typed), changed()))}${scripts.map(sentence)}
      ${
        lasts
          ? tool(
              'add',
              say.addRule,
              once(() => (scripts.push(freshScript(timing === 'secret' ? 'end' : 'turn')), changed())),
              '',
            )
          : nothing
      }
      <div class="reading">
        <p role="status" class=${outcome.faulty ? 'faulty' : ''}>
          <b>${outcome.faulty ? say.faulty : say.reads}</b> ${outcome.text}
        </p>
        <button class="primary" @click=${() => save(dialog)}>${line ? say.save : say.add}</button>
      </div>
    </div>`;
  });
}
