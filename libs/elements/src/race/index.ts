import type { RaceView } from '@roadbook/runtime';
import { raceWords } from '@roadbook/words/race';
import { raceTableWords } from './words';
import type { Frame, GameTable } from '../table/game-table';
import { task, tips } from './advice';
import { board } from './board';
import { inFocus, reveal } from './camera';
import { controls } from './controls';
import { Desk } from './desk';
import { explore } from './explore';
import { hand } from './hand';
import { onKey } from './keys';
import { animate } from './motion';
import { playerPanel, status } from './panels';
import { styles } from './styles';

export const inTheOpen = ({ decision }: RaceView) => ['flick', 'start', 'offer'].includes(decision);

export async function openTable(frame: Frame<'race'>): Promise<GameTable> {
  const [names, words] = await Promise.all([raceWords.in(frame.language), raceTableWords.in(frame.language)]);
  const desk = new Desk(frame, names, words);
  const keys = (event: Event) => onKey(desk, event as KeyboardEvent);
  frame.root.addEventListener('keydown', keys);
  let last: Partial<Pick<Desk, 'view' | 'held' | 'pinned'>> = {};

  return {
    styles,
    changed: () => desk.changed(),
    drawn() {
      const { view, held, pinned } = desk;
      if (last.view && last.view !== view && !frame.still) animate(desk, last.view);
      if (last.view !== view || (held && last.held !== held) || (pinned && last.pinned !== pinned))
        reveal(desk, inFocus(desk));
      last = { view, held, pinned };
    },
    task: () => task(desk),
    tips: () => tips(desk),
    status: () => status(desk),
    board: () => board(desk),
    hand: () => hand(desk),
    controls: () => controls(desk),
    player: (player) => playerPanel(desk, player),
    explore: () => explore(desk),
    suggest: (action) => desk.point(desk.choices.find(({ text }) => text === action)!),
    close: () => frame.root.removeEventListener('keydown', keys),
  };
}
