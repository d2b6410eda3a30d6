import { expect } from 'vitest';
import type { TableDriver } from './table';

/** Every marked space or cell is the topmost thing at its middle: where it lies, or else once the whole board is shown. */
export async function expectTargetsInReach(table: TableDriver): Promise<void> {
  const { outside, covered } = await table.hiddenTargets();
  expect(covered).toEqual([]);
  if (!outside.length) return;
  await table.tap(table.button('Show the whole board'));
  expect(await table.hiddenTargets()).toEqual({ outside: [], covered: [] });
}

/** The focus is on a control that works, and that the prompt asks for. A prompt that is not listed fails. */
export async function expectFocusOnTask(
  table: TableDriver,
  askedFor: [task: RegExp, control: RegExp][],
): Promise<void> {
  const { task, focused, over } = await table.game.evaluate(({ shadowRoot: root }) => {
    const control = root!.querySelector('button:focus:not([aria-disabled])');
    const prompt = root!.querySelector('.prompt p')!;
    const who = prompt.querySelector('strong')!.textContent!;
    return {
      task: prompt.textContent!.replace(who, '').trim(),
      focused: control?.ariaLabel ?? control?.textContent?.trim() ?? 'nothing',
      over: who === 'Game over.',
    };
  });
  if (!over) expect(focused, task).toMatch(askedFor.find(([start]) => start.test(task))?.[1] ?? /an unlisted prompt/);
}
