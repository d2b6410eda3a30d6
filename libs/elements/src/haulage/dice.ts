import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { attempts } from './attempts';
import { askedFor } from './guidance';
import type { TableModel, Draft } from './model';

/** Where the pips of each face lie in a grid of three by three. */
const faces = ['4', '26', '246', '0268', '02468', '023568'];

const pips = (value: number) =>
  [...faces[value - 1]].map((pip) => `M${(+pip % 3) * 7 + 8} ${Math.floor(+pip / 3) * 7 + 8}v0`);

/** A rule can set a die to a number that has no pips. */
export const dieFace = ({ view }: TableModel, value: number) =>
  view.sides > faces.length || !faces[value - 1]
    ? value
    : html`<svg viewBox="0 0 30 30" aria-hidden="true"><path d=${pips(value).join('')} /></svg>`;

function isWild({ ruleset, view }: TableModel, value: number): boolean {
  return ruleset.settings.wild_high_die && value === view.sides;
}

/** The die to take up for a drive of so many steps: one that shows it, or else a wild one. */
export function dieFor(model: TableModel, steps: number): Draft {
  const { dice } = model.view;
  return { steps, die: dice.includes(steps) ? dice.indexOf(steps) : dice.findIndex((value) => isWild(model, value)) };
}

/** Where all dice show the same there is nothing to choose, and one is taken up at once. */
export function onlyDie(model: TableModel): Draft {
  const { dice } = model.view;
  if (!model.may('drive').length || new Set(dice).size > 1) return {};
  return { die: 0, automatic: true, steps: isWild(model, dice[0]) ? undefined : dice[0] };
}

export function tumble({ frame }: TableModel): void {
  if (frame.still) return;
  frame.root.querySelectorAll('.die').forEach((die, i) => {
    die.animate(
      { rotate: [`${i % 2 ? 200 : -200}deg`, '0deg'], scale: [0.4, 1] },
      { duration: 400 * frame.pace, easing: 'ease-out' },
    );
  });
}

export function dice(model: TableModel) {
  const { view, words, draft, frame } = model;
  const asked = askedFor(model);
  const drives = model.may('drive');
  const leads = (steps: number) => drives.some(({ die }) => die === steps);
  const idle =
    view.driven && view.decision === 'turn' && view.actions.length ? words.refusals.alreadyDriven : undefined;
  const whyNot = idle ?? (view.decision === 'turn' && view.actions.length ? words.noStop : frame.whyNot(attempts.end));

  const die = (value: number, index: number) => {
    const wild = isWild(model, value);
    const usable = wild ? drives.length > 0 : leads(value);
    const take = () =>
      model.choose({
        die: index,
        automatic: false,
        steps: wild ? undefined : value,
        fork: undefined,
        window: undefined,
      });
    return html`<button
      class="die"
      aria-label=${words.die(value)}
      aria-pressed=${draft.die === index}
      aria-disabled=${usable ? nothing : 'true'}
      title=${(usable ? undefined : (model.whyForbidden?.(value) ?? whyNot)) ?? nothing}
      ?data-spent=${view.driven}
      ?data-next=${usable && asked === 'pickDie'}
      @click=${usable ? take : nothing}
    >
      ${dieFace(model, value)}
    </button>`;
  };
  const number = (steps: number) =>
    button({
      label: String(steps),
      name: words.countAs(steps),
      pressed: draft.steps === steps,
      whyNot: leads(steps) ? undefined : (model.whyForbidden?.(steps) ?? words.noStop),
      next: asked === 'pickNumber',
      press: () => model.choose({ steps, automatic: false, fork: undefined }),
    });
  const wild = draft.die !== undefined && isWild(model, view.dice[draft.die]);
  return html`<div class="dice">${view.dice.map(die)}</div>
    ${wild ? html`<div class="numbers">${Array.from({ length: view.dice[draft.die!] }, (_, i) => number(i + 1))}</div>` : nothing}`;
}
