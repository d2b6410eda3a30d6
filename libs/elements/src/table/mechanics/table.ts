import { css, html, nothing } from 'lit';
import type { GameTable } from '../game-table';
import { actionBar } from './actions';
import { answers, forkButtons } from './answers';
import { explore } from './explore';
import type { Mechanics, Opened } from './model';
import { outcomeOf } from './outcome';
import { playerPanel, tablePanel } from './panels';
import { revealSpots } from './spots';
import { styles } from './styles';
import { windowOf } from './windows';

const handles = ['use', 'play', 'accept', 'decline', 'choose', 'move'] as const;

/** An engine's table, with all that a rule file can add to it. */
export function withMechanics(table: GameTable, model: Mechanics): GameTable {
  const { frame, engine, words, rules } = model;
  const choiceOf = (action: string) => frame.choices.find(({ text }) => text === action)!;
  const asking = () => !!model.view.prompt || model.view.decision === 'market';
  const closeOnEscape = (event: Event) => (event as KeyboardEvent).key === 'Escape' && model.opened && model.toggle();
  frame.root.addEventListener('keydown', closeOnEscape);
  let last: { view?: object; opened?: Opened } = {};

  return {
    ...table,
    styles: css`
      ${table.styles}${styles}
    `,
    handles: [...table.handles, ...handles],
    changed() {
      model.changed();
      table.changed();
    },
    drawn() {
      const { view, opened } = model;
      table.drawn?.();
      if (view !== last.view) revealSpots(model);
      if (opened && opened !== last.opened)
        frame.root.querySelector<HTMLElement>('.own-window .contents')?.focus({ preventScroll: true });
      last = { view, opened };
    },
    task: () => (model.prompt ? rules.question(model.prompt, model.asker) : (engine.task() ?? table.task())),
    tips: () => [
      ...(asking() ? [] : table.tips()),
      ...(frame.choices.some(({ type }) => type === 'use') ? [{ id: 'actions', text: words.tip }] : []),
    ],
    status: () => [table.status(), tablePanel(model)],
    window: () => (!engine.hasWindow?.() && windowOf(model)) || table.window?.(),
    controls() {
      const { prompt, deciding, actions } = model.view;
      if (asking() && actions.length) return answers(model);
      const waiting = prompt && html`<p class="asked muted">${words.asked(prompt.source, frame.nameOf(deciding!))}</p>`;
      return [waiting ?? nothing, model.fork ? forkButtons(model) : actionBar(model), table.controls()];
    },
    player: (player) => [table.player(player), playerPanel(model, player)],
    explore: () => [explore(model), table.explore()],
    outcome: () => outcomeOf(model, table.outcome()),
    describe: (action) => table.describe?.(action) ?? model.nameOf(choiceOf(action)),
    suggest(action) {
      const choice = choiceOf(action);
      const ownCard = choice.type === 'play' && model.card(choice.deck, choice.card);
      model.suggested = action;
      model.numberAt = Math.max(
        0,
        model.answers('number').findIndex((number) => number === choice),
      );
      if (!asking() && choice.type !== 'use' && !ownCard) table.suggest?.(action);
    },
    close() {
      frame.root.removeEventListener('keydown', closeOnEscape);
      table.close?.();
    },
  };
}
