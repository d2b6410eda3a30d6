import type { Choice } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { TableDriver } from './table';

async function setNumber<E extends EngineName>(table: TableDriver<E>, action: string): Promise<void> {
  const slider = table.game.getByRole('slider', { name: 'Amount' });
  if (table.means === 'keyboard' && (await slider.count())) await table.press(slider);
  while (!(await table.control(action).count())) {
    if (table.means === 'keyboard') await table.page.keyboard.press('ArrowRight');
    else await table.press(table.button('More'));
  }
}

/** Takes an action that a rule file added, by the thing itself wherever it can. False if it is the engine's own. */
export async function takeOwnChoice<E extends EngineName>(table: TableDriver<E>, it: Choice<E>): Promise<boolean> {
  const { game } = table;
  const choice = it as Choice<EngineName>;
  const control = table.control(choice.text);
  const target = (choice.type === 'choose' && choice.target) || {};
  const cell = choice.type === 'move' && 'row' in choice ? `${choice.row},${choice.column}` : undefined;
  const place = 'place' in target ? target.place : cell;

  if (place) {
    const spot = game.locator(`.spot[data-place=${JSON.stringify(place)}]`);
    const forks = !(await control.count());
    await table.bringIntoSight(spot);
    await table.press(spot);
    if (forks) await table.press(control);
  } else if ('player' in target && table.means !== 'keyboard') {
    await table.press(game.locator(`[data-panel="${target.player}"] .pick-player`));
  } else if ('number' in target) {
    await setNumber(table, choice.text);
    await table.press(control);
  } else if (choice.type === 'play' && choice.deck !== 'events') {
    await table.press(game.locator('.own-actions .deck-tab').first());
    await table.press(control);
  } else return false;
  return true;
}
