import { setTimeout as pause } from 'node:timers/promises';
import type { Choice, Rulebook, View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { Locator, Page } from 'playwright-core';

export type Means = 'mouse' | 'keyboard' | 'touch';

/** As much of a table's inside as a stand-in for a person needs, to know what a person would see. */
type Inside<E extends EngineName> = HTMLElement & {
  isUpdatePending: boolean;
  frame?: {
    table?: object;
    scene: { rulebook: Rulebook<E>; view: View<E>; handOver?: number; log: unknown[] };
  };
};

/** Opens whatever an action's control lies behind, or takes the action by other controls and returns true. */
export type Approach<E extends EngineName> = (table: TableDriver<E>, choice: Choice<E>) => Promise<boolean | undefined>;

/** Plays at a `<roadbook-game>` as a person does, through its controls alone. The `greedy` bot decides for it. */
export class TableDriver<E extends EngineName = EngineName> {
  private lastTap?: { x: number; y: number; time: number };

  /** Called before each press: the place for what a test checks all through a game. */
  onPress?: () => Promise<void>;
  /** Called when a decision or a hand-over has come up, before anything is pressed for it. */
  onDecision?: () => Promise<void>;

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
    await this.onPress?.();
    if (this.means === 'mouse') return control.click();
    if (this.means === 'touch') return this.tap(control);
    // Another key in between makes this Enter a press of its own, as a person's pause would.
    await this.page.keyboard.press('Shift');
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

  /** Taps the middle of a control, which must be the topmost thing there. */
  async tap(control: Locator): Promise<void> {
    const { x, y, cover } = await control.evaluate(async (control) => {
      if (!control.closest('roadbook-viewport')) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const root = control.getRootNode() as ShadowRoot;
      const moving = [root, root.querySelector('roadbook-viewport')?.shadowRoot].flatMap(
        (it) => it?.getAnimations() ?? [],
      );
      await Promise.allSettled(moving.map(({ finished }) => finished));
      const box = control.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const top = root.elementFromPoint(x, y);
      return { x, y, cover: control.contains(top) ? undefined : (top?.outerHTML.slice(0, 200) ?? 'nothing') };
    });
    if (cover) throw new Error(`A tap on ${control} would hit ${cover}`);
    // Like a person, it lets a moment pass before it taps the same spot again.
    const last = this.lastTap;
    if (last && Math.hypot(x - last.x, y - last.y) < 32) await pause(Math.max(0, last.time + 410 - Date.now()));
    await this.page.touchscreen.tap(x, y);
    this.lastTap = { x, y, time: Date.now() };
  }

  /** The names of the marked spaces or cells that lie outside the board's window, and of those in it that are covered. */
  hiddenTargets(): Promise<{ outside: string[]; covered: string[] }> {
    return this.game.evaluate(({ shadowRoot: root }) => {
      const window = root!
        .querySelector('roadbook-viewport')!
        .shadowRoot!.querySelector('.window')!
        .getBoundingClientRect();
      const hidden = { outside: [] as string[], covered: [] as string[] };
      for (const target of root!.querySelectorAll('.target')) {
        const box = target.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (x < window.left + 1 || x > window.right - 1 || y < window.top + 1 || y > window.bottom - 1)
          hidden.outside.push(target.ariaLabel!);
        else if (!target.contains(root!.elementFromPoint(x, y))) hidden.covered.push(target.ariaLabel!);
      }
      return hidden;
    });
  }

  /** Drags the board until this space or cell is in its window. */
  async bringIntoSight(target: Locator): Promise<void> {
    const { mouse } = this.page;
    for (let drags = 0; this.means !== 'keyboard' && drags < 20; drags++) {
      const window = (await this.game.locator('roadbook-viewport .window').boundingBox())!;
      const box = (await target.boundingBox())!;
      const [x, y] = [window.x + window.width / 2, window.y + window.height / 2];
      const [dx, dy] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
      if (Math.abs(dx) < window.width / 2 - 2 && Math.abs(dy) < window.height / 2 - 2) return;
      const within = (way: number) => Math.max(-120, Math.min(120, way));
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + within(dx) / 8, y + within(dy) / 8);
      await mouse.move(x + within(dx), y + within(dy));
      await mouse.up();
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
      // In a room this spans the others' turns.
      { polling: 10, timeout: 120_000 },
    );
    const state = (await handle.jsonValue())!;
    await this.onDecision?.();
    if (state !== 'hand-over') return JSON.parse(state) as View<E>;
    await this.press(this.game.locator('.hand-over button'));
    return this.view();
  }

  /** Takes a legal action, or the one that `greedy` would, and waits until the table has moved on. */
  async take(action?: string): Promise<void> {
    await this.view();
    const before = await this.game.evaluateHandle((game) => (game as Inside<E>).frame!.scene.view);
    const choice = await this.game.evaluate((game, action) => {
      const { rulebook, view, log } = (game as Inside<E>).frame!.scene;
      action ??= rulebook.think(view, { bot: 'greedy', seed: String(log.length) });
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
