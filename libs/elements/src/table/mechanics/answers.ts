import type { ScriptChoice } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../base/controls';
import { emblem } from '../livery';
import type { AnyChoice, Mechanics } from './model';
import { spotsOf } from './spots';

/** More numbers than this are set with a slider. */
const fewNumbers = 6;

function answerButton(model: Mechanics, choice: AnyChoice, next: boolean) {
  const { frame, rules, prompt, words, engine } = model;
  const player = model.answers('player').find((answer) => answer === choice)?.target.player;
  const outcome = prompt && rules.outcome(prompt, choice as ScriptChoice, model.asker);
  const fromDeck = choice.type === 'decline' && model.view.decision === 'market';
  return html`<button
    type="button"
    part="button"
    class="answer"
    aria-label=${player ? model.nameOf(choice) : nothing}
    data-action=${choice.text}
    ?data-next=${next}
    ?data-suggested=${choice.text === model.suggested}
    @click=${() => frame.act(choice.text)}
  >
    ${choice.type === 'choose' ? engine.pictureOf?.(choice) : nothing}
    <span>${player ? [emblem(player), frame.nameOf(player)] : fromDeck ? words.fromDeck : model.nameOf(choice)}</span>
    ${outcome && choice.type !== 'accept' ? html`<small>${outcome}</small>` : nothing}
  </button>`;
}

/** A slider between two large steppers, and a button that gives the number. */
function numberControl(model: Mechanics) {
  const { frame, words, rules, numberAt } = model;
  const numbers = model.answers('number');
  const { text, target } = numbers[numberAt];
  const amount = rules.number(target.number);
  const set = (at: number) => {
    model.numberAt = Math.max(0, Math.min(numbers.length - 1, at));
    frame.redraw();
  };
  const stepper = (label: string, name: string, by: number) =>
    button({ label, name, repeats: true, press: () => set(model.numberAt + by) });
  return html`<div class="amount-control">
    ${stepper('−', words.less, -1)}
    <input
      type="range"
      aria-label=${words.amount}
      aria-valuetext=${amount}
      max=${numbers.length - 1}
      data-next
      .value=${String(numberAt)}
      @input=${(event: Event) => set((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${stepper('+', words.more, 1)}
    ${button({ label: words.choose(amount), kind: 'go', action: text, press: () => frame.act(text) })}
  </div>`;
}

/** The buttons for the ways to a place that was pressed. */
export function forkButtons(model: Mechanics) {
  const ways = spotsOf(model).find(({ place }) => place === model.fork)?.choices;
  return ways ? html`<div class="answers">${ways.map((way, i) => answerButton(model, way, !i))}</div>` : nothing;
}

/** The controls of a question. Places, cards and dice are picked where they lie, and all else gets a button. */
export function answers(model: Mechanics) {
  const { frame, words, view, engine } = model;
  const numbers = model.answers('number');
  const sliding = numbers.length > fewNumbers;
  const [places, cards, dice] = [model.answers('place'), model.answers('deck'), model.answers('die')];
  const elsewhere = new Set<AnyChoice>([...places, ...cards, ...dice, ...(sliding ? numbers : [])]);
  const notes = [
    places.length && words.pickPlace,
    cards.length && view.prompt && words.pickCard,
    dice.length && words.pickDie,
    view.prompt?.secret && words.secretAnswer,
  ].filter(Boolean);
  const rest = frame.choices.filter((choice) => !elsewhere.has(choice));
  // Each question gets new controls, so that the focus never rests on one that has changed its meaning.
  return keyed(
    view,
    html`<div class="answers" part="answers" role="group" aria-label=${words.answers}>
      ${notes.length ? html`<p class="muted">${notes.join(' ')}</p>` : nothing} ${engine.beforeAnswers?.()}
      ${sliding ? numberControl(model) : nothing}
      ${rest.map((choice, i) => answerButton(model, choice, !i && !elsewhere.size))}
    </div>`,
  );
}
