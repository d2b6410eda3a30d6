import { takeOwnChoice } from './mechanics-table';
import type { Approach } from './table';

/** How a person gets to each action of Auf Achse. It goes by the English names of the controls. */
export const haulageApproach: Approach<'haulage'> = async (table, choice) => {
  if (await takeOwnChoice(table, choice)) return true;
  const { game } = table;
  const hidden = async () => !(await table.control(choice.text).count());
  if (choice.type === 'drive') {
    const exact = game.getByLabel(`Die: ${choice.die}`, { exact: true }).first();
    const shown = await game.locator('.die').evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel!.slice(5))));
    await table.press((await exact.count()) ? exact : table.button(`Die: ${Math.max(...shown)}`));
    if (await game.locator('.numbers').count()) await table.press(table.button(`Count it as ${choice.die}`));
  }
  if ('space' in choice) {
    const target = game.locator(`.target[data-space=${JSON.stringify(choice.space)}]`);
    await table.bringIntoSight(target);
    if (await hidden()) await table.press(target);
    else if (table.means === 'touch' && choice.type !== 'drive') {
      await table.onPress?.();
      // The first tap on a space that is too small for a finger zooms in.
      if (await target.evaluate(({ offsetWidth }: HTMLElement) => offsetWidth < 20)) await table.tap(target);
      await table.tap(target);
      return true;
    }
  }
  const opener = { load: 'Load', unload: 'Unload', buy: 'Buy trailer', sell: 'Sell trailer', play: 'Event card' };
  if (choice.type in opener && (await hidden()))
    await table.press(table.button(opener[choice.type as keyof typeof opener]));
  if (choice.type !== 'sell') return false;
  await table.press(game.getByRole('dialog').getByRole('button', { name: 'Sell trailer' }));
  return true;
};
