import { takeOwnChoice } from './mechanics-table';
import type { Approach } from './table';

/** How a person gets to each action of Halfway. It goes by the English names of the controls. */
export const raceApproach: Approach<'race'> = async (table, choice) => {
  if (await takeOwnChoice(table, choice)) return true;
  const { game, page, means } = table;
  const hidden = async () => !(await table.control(choice.text).count());

  if (choice.type === 'flick' && (await hidden())) {
    const slider = game.getByRole('slider', { name: 'Strength' });
    if (means === 'keyboard') {
      await table.press(slider);
      for (const key of ['Home', ...Array<string>(choice.strength - 1).fill('ArrowRight')])
        await page.keyboard.press(key);
    } else await slider.fill(String(choice.strength));
  }
  if (choice.type === 'pitStop') await table.press(table.button('Pit stop'));
  if (choice.type === 'template') await table.press(game.locator(`[data-option="${choice.text}"]`));
  if (choice.type === 'place' || choice.type === 'plan' || choice.type === 'discard') {
    const where = 'planned' in choice && choice.planned ? '[data-planned]' : ':not([data-planned])';
    await table.press(game.locator(`[data-tile=${JSON.stringify(choice.tile)}]${where}`));
  }
  if (choice.type !== 'place' && choice.type !== 'drive' && choice.type !== 'lift') return false;

  const cell = game.locator(`.target[data-cell="${choice.row},${choice.column}"]`);
  await cell.waitFor();
  for (let turns = 0; choice.type === 'place' && turns < 4 && (await hidden()); turns++)
    await (means === 'keyboard' ? page.keyboard.press('r') : table.press(table.button('Turn')));
  await table.bringIntoSight(cell);
  await table.press(cell);

  // The first press may only have shown the choice, with buttons to confirm it or another on the same cell.
  const confirm = game.locator(`.controls [data-action=${JSON.stringify(choice.text)}]`);
  if (await confirm.count()) await table.press(confirm);
  return true;
};
