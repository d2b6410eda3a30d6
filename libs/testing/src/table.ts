import type { Choice, Rulebook, View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { Locator, Page } from 'playwright-core';

export type Means = 'mouse' | 'keyboard' | 'touch';

/** As much of a table's inside as a stand-in for a person needs, to know what a person would see. */
type Inside<E extends EngineName> = HTMLElement & {
  isUpdatePending: boolean;
  frame?: {
    table?: object;
    scene: { rulebook: Rulebook<E>; view: View<E>; ownView?: View<E>; handOver?: number; log: unknown[] };
  };
};

/** Opens whatever an action's control lies behind, or takes the action by other controls and returns true. */
export type Approach<E extends EngineName> = (table: TableDriver<E>, choice: Choice<E>) => Promise<boolean | undefined>;

/** Plays at a `<roadbook-game>` as a person does, through its controls alone. The `greedy` bot decides for it. */
export class TableDriver<E extends EngineName = EngineName> {
  constructor(
    readonly page: Page,
    private readonly approach: Approach<E>,
    readonly means: Means = 'mouse',
    readonly game: Locator = page.locator('roadbook-game'),
  ) {}

  button(name: string | RegExp): Locator {
    return this.game.getByRole('button', { name, exact: true }).first();
  }

  /** The control that takes an action. */
  control(action: string): Locator {
    return this.game.locator(`[data-action=${JSON.stringify(action)}]`).first();
  }

  async press(control: Locator): Promise<void> {
    if (this.means === 'mouse') return control.click();
    if (this.means === 'touch') return control.tap();
    const target = (await control.elementHandle())!;
    for (let keys = 0, key = 'Tab'; keys < 500; keys++) {
      key = await target.evaluate((target, last) => {
        const focused = (target.getRootNode() as ShadowRoot).activeElement;
        if (!focused || focused === target) return focused ? 'Enter' : 'Tab';
        // The board's own buttons lie on both sides of its spaces.
        if (focused.contains(target)) return last;
        const onward = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
        // The spaces of a board can be one stop for the Tab key.
        const group = target.closest('.targets');
        if (group?.contains(focused)) return onward ? 'PageDown' : 'PageUp';
        const entry = group?.querySelector('[tabindex="0"]') ?? target;
        return focused.compareDocumentPosition(entry) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
      }, key);
      await this.page.keyboard.press(key);
      if (key === 'Enter') return;
    }
    throw new Error(`The keyboard does not reach ${control}`);
  }

  /** Drags the board, and zooms in if need be, until nothing covers this space or cell. */
  async uncover(target: Locator): Promise<void> {
    const isClear = () =>
      target.evaluate((target) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        return target.contains((target.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + height / 2));
      });
    const { mouse } = this.page;
    for (let tries = 0; this.means !== 'keyboard' && tries < 20 && !(await isClear()); tries++) {
      const window = (await this.game.locator('roadbook-viewport').boundingBox())!;
      const from = (await target.boundingBox())!;
      const [x, y] = [window.x + window.width / 2.5, window.y + window.height / 2];
      const [dx, dy] = [x - from.x, y - from.y].map((way) => Math.max(-120, Math.min(120, way)));
      if (Math.hypot(dx, dy) < 30) {
        await this.press(this.button('Zoom in'));
      } else {
        await mouse.move(x, y);
        await mouse.down();
        await mouse.move(x + dx, y + dy, { steps: 2 });
        await mouse.up();
      }
    }
  }

  /** Waits until a person at this screen must decide or the game is over, and takes the screen over if need be. */
  async view(): Promise<View<E>> {
    const element = await this.game.elementHandle();
    const handle = await this.page.waitForFunction(
      (game) => {
        const { frame, isUpdatePending } = game as Inside<E>;
        if (!frame?.table || isUpdatePending) return undefined;
        const { view, handOver } = frame.scene;
        return handOver ? 'hand-over' : view.actions.length || view.result ? JSON.stringify(view) : undefined;
      },
      element,
      { polling: 10 },
    );
    const state = (await handle.jsonValue())!;
    if (state !== 'hand-over') return JSON.parse(state) as View<E>;
    await this.press(this.game.locator('.hand-over button'));
    return this.view();
  }

  /** Takes a legal action, or the one that `greedy` would, and waits until the table has moved on. */
  async take(action?: string): Promise<void> {
    await this.view();
    const before = await this.game.evaluateHandle((game) => (game as Inside<E>).frame!.scene.view);
    const choice = await this.game.evaluate((game, action) => {
      const { rulebook, view, ownView = view, log } = (game as Inside<E>).frame!.scene;
      action ??= rulebook.think(ownView, { bot: 'greedy', seed: String(log.length) });
      return rulebook.choices(view).find(({ text }) => text === action);
    }, action);
    if (!choice) throw new Error(`"${action}" is not legal`);
    if (!(await this.approach(this, choice as Choice<E>))) await this.press(this.control(choice.text));
    await this.page.waitForFunction(
      ([game, before]) => (game as Inside<E>).frame?.scene.view !== before,
      [await this.game.elementHandle(), before],
      { polling: 10 },
    );
  }

  /** Plays until the view is as wanted, or the game is over. */
  async playUntil(wanted: (view: View<E>) => unknown = () => false): Promise<View<E>> {
    for (;;) {
      const view = await this.view();
      if (view.result || wanted(view)) return view;
      await this.take();
    }
  }
}
