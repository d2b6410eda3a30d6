import type { SvgNode } from '@roadbook/art';
import type { RaceChoice, RaceView } from '@roadbook/runtime';
import { courseOf, type Cell, type Grid, type RaceSettings, type Tile } from '@roadbook/ruleset';
import type { RaceWords } from '@roadbook/words/race';
import type { RaceTableWords } from './words';
import type { Frame } from '../table/game-table';

export type ChoiceOf<Type extends RaceChoice['type']> = Extract<RaceChoice, { type: Type }>;

/** Equal tiles in the hand, or in the planning area, are one stack. */
export interface Stack {
  tile: string;
  planned: boolean;
}

export const keyOf = ({ row, column }: Cell) => `${row},${column}`;
export const sameStack = (a: Stack, b?: Stack) => a.tile === b?.tile && a.planned === b.planned;

/** What every part of the race table draws from: the scene, and what the player is in the middle of choosing. */
export class TableModel {
  readonly course: Grid;
  readonly settings: RaceSettings;
  private readonly tiles: Map<string, Tile>;
  /** How each kind of tile in the hand has been turned. */
  private readonly turns = new Map<string, number>();
  private seen?: RaceView;

  held?: Stack;
  /** Noted as the tile is picked up. A tip that followed the focus would move the board in the middle of a click. */
  heldByKey = false;
  /** What the pointer or the focus is on, and so is shown as it would be. */
  aimed?: RaceChoice;
  /** What has been pressed once, and waits to be confirmed. */
  pinned?: RaceChoice;
  /** The cell that was last asked about. */
  cursor?: Cell;
  pitStopOpen = false;
  strength = 14;

  /** What `mechanics.ts` adds: a layer over the table, the rule that forbids a tile, and the badges on one. */
  overlay?: () => unknown;
  whyForbidden?: (stack: Stack) => string | undefined;
  badges?: (tile: Tile, rotation: number) => SvgNode;

  constructor(
    readonly frame: Frame<'race'>,
    readonly names: RaceWords,
    readonly words: RaceTableWords,
  ) {
    const { ruleset } = frame.scene.rulebook;
    this.course = courseOf(ruleset);
    this.settings = ruleset.settings;
    this.tiles = new Map(ruleset.tiles.map((tile) => [tile.id, { ...tile, title: names.title(tile) }]));
  }

  get view(): RaceView {
    return this.frame.scene.view;
  }

  get choices(): RaceChoice[] {
    return this.frame.choices;
  }

  /** Whose dials and tiles lie in front of the viewer. */
  get seat(): number {
    return this.view.viewer ?? this.view.active;
  }

  get racer() {
    return this.view.players[this.seat - 1];
  }

  get shown(): RaceChoice | undefined {
    return this.aimed ?? this.pinned;
  }

  tileOf = (id: string): Tile => this.tiles.get(id)!;
  turnOf = (id: string): number => this.turns.get(id) ?? 0;

  all<Type extends RaceChoice['type']>(type: Type): ChoiceOf<Type>[] {
    return this.choices.filter((choice): choice is ChoiceOf<Type> => choice.type === type);
  }

  placementsOf(stack: Stack) {
    return this.all('place').filter((choice) => sameStack(choice, stack));
  }

  planOf(stack?: Stack) {
    return this.all('plan').find(({ tile }) => sameStack({ tile, planned: false }, stack));
  }

  discardOf(stack?: Stack) {
    return this.all('discard').find((choice) => sameStack(choice, stack));
  }

  laidAt({ row, column }: Cell) {
    return this.view.laid.find((laid) => laid[0] === row && laid[1] === column);
  }

  /** Takes in a new scene. A tile stays picked up while others play. */
  changed(): void {
    const { view, held, seen } = this;
    if (view === seen) return;
    this.seen = view;
    const stillHeld =
      held && view.viewer === seen?.viewer && this.racer[held.planned ? 'planned' : 'hand'].includes(held.tile);
    if (!stillHeld || this.choices.length) this.held = undefined;
    this.aimed = undefined;
    this.pinned = this.all('template')[0];
    this.pitStopOpen = false;
  }

  set(change: Partial<Pick<TableModel, 'held' | 'aimed' | 'pinned' | 'cursor' | 'pitStopOpen' | 'strength'>>): void {
    Object.assign(this, change);
    this.frame.redraw();
  }

  hold(held: Stack | undefined): void {
    // While a template is to be chosen, one always is.
    const pinned = this.pinned?.type === 'template' ? this.pinned : undefined;
    this.heldByKey = !!this.frame.root.activeElement?.matches('.tile:focus-visible');
    this.set({ held, aimed: undefined, pinned, cursor: undefined });
  }

  /** Turns the held tile a quarter. Over a cell that it fits in several ways, it goes straight to the next of them. */
  turn(): void {
    const { held, shown } = this;
    if (!held || this.tileOf(held.tile).monument) return;
    const ways = shown?.type === 'place' ? this.placementsOf(held).filter((way) => keyOf(way) === keyOf(shown)) : [];
    const next = ways.length > 1 ? ways[(ways.findIndex((way) => way === shown) + 1) % ways.length] : undefined;
    this.turns.set(held.tile, next?.turn ?? (this.turnOf(held.tile) + 1) % 4);
    this.set(
      next
        ? {
            aimed: this.aimed && next,
            pinned: this.pinned && (keyOf(next) === keyOf(this.pinned as Cell) ? next : undefined),
          }
        : {},
    );
  }

  /** Shows a choice as if the player had pressed it once. */
  point(choice: RaceChoice): void {
    if ('tile' in choice && choice.type !== 'lift')
      this.held = { tile: choice.tile, planned: 'planned' in choice && choice.planned };
    if (choice.type === 'place') this.turns.set(choice.tile, choice.turn);
    if (choice.type === 'flick') this.strength = choice.strength;
    this.set({ pinned: choice, pitStopOpen: choice.type === 'pitStop' });
  }

  act({ text }: { text: string }): void {
    // Online, the decision stands until the server answers, and a template must stay drawn that long.
    this.set({ held: undefined, aimed: undefined, cursor: undefined });
    if (this.pinned?.type !== 'template') this.pinned = undefined;
    this.frame.act(text);
  }
}
