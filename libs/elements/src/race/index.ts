import { raceWords } from '@roadbook/words/race';
import { raceTableWords } from './words';
import type { Frame, GameTable } from '../table/game-table';
import { task, tips } from './guidance';
import { board } from './board';
import { inFocus, reveal } from './camera';
import { controls } from './controls';
import { TableModel } from './model';
import { explore } from './explore';
import { hand } from './hand';
import { onKey } from './keys';
import { animate } from './motion';
import { outcomeOf } from './outcome';
import { playerPanel, status } from './panels';
import { styles } from './styles';

// prettier-ignore
const handles = [
  'flick', 'start', 'draw', 'station', 'pitStop', 'lift', 'place', 'template', 'score', 'pay', 'plan', 'discard',
  'done', 'drive', 'stay', 'fill',
] as const;

export async function openTable(frame: Frame<'race'>): Promise<GameTable & { model: TableModel }> {
  const [names, words] = await Promise.all([
    raceWords.in(frame.language, frame.scene.rulebook.ruleset),
    raceTableWords.in(frame.language),
  ]);
  const model = new TableModel(frame, names, words);
  const keys = (event: Event) => onKey(model, event as KeyboardEvent);
  frame.root.addEventListener('keydown', keys);
  let last: Partial<Pick<TableModel, 'view' | 'held' | 'pinned'>> = {};

  return {
    model,
    styles,
    handles,
    changed: () => model.changed(),
    drawn() {
      const { view, held, pinned } = model;
      if (last.view && last.view !== view && !frame.still) animate(model, last.view);
      if (last.view !== view || (held && last.held !== held) || (pinned && last.pinned !== pinned))
        reveal(model, inFocus(model));
      last = { view, held, pinned };
    },
    task: () => task(model),
    tips: () => tips(model),
    status: () => status(model),
    board: () => board(model),
    hand: () => hand(model),
    controls: () => controls(model),
    player: (player) => playerPanel(model, player),
    explore: () => explore(model),
    outcome: () => outcomeOf(model),
    suggest: (action) => model.point(model.choices.find(({ text }) => text === action)!),
    close: () => frame.root.removeEventListener('keydown', keys),
  };
}
