import type { Point } from '@roadbook/art';
import { cityRadius } from '@roadbook/art/haulage';
import { viewport, type Viewport } from '@roadbook/elements/viewport';
import type { Design, Line, LineId } from '@roadbook/lang/editor';
import type { Card, Contract, HaulageRuleset, Place, Road } from '@roadbook/ruleset';
import { icon, language, type IconName } from '@roadbook/shell';
import { html, noChange, nothing, svg } from 'lit';
import type { BoardEditor } from '../engine-parts';
import { focusSoon, labelled, namer, select, spoken } from '../fields';
import { freeName } from '../free-name';
import { kindsFor } from '../kinds';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';
import { inspector, toggleEvent, type MapActions } from './inspector';
import { LiveMap } from './map';

const say = hand.map;

type Tool = keyof typeof say.tools;

const toolIcons: Record<Tool, IconName> = {
  move: 'pointer',
  city: 'city',
  road: 'road',
  event: 'warning',
  kind: 'tag',
};

/** In pixels: a press that strays less is a click, and one this near to a place is on it. */
const [slack, fingertip] = [5, 18];

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -10, y: 0 },
  ArrowRight: { x: 10, y: 0 },
  ArrowUp: { x: 0, y: -10 },
  ArrowDown: { x: 0, y: 10 },
};

/** The map with its tools, and a form for the place or road that is picked. */
export class MapEditor implements BoardEditor, MapActions {
  private tool: Tool = 'move';
  private picked?: LineId;
  /** The kind that is being painted. */
  private kind?: string;
  /** Where a road is being drawn from. */
  private start?: string;
  /** How far the arrow keys have taken the picked place, while one is down. */
  private nudge = { x: 0, y: 0 };
  /** Whether the last press took hold of a place, so that its click means nothing more. */
  private held = false;
  private shown?: { design: Design; map: LiveMap };
  private wanted?: Design;
  private drawing = Promise.resolve();
  private gestures = Promise.resolve();

  constructor(readonly workspace: Workspace) {}

  view(design: Design): unknown {
    void this.draw(design);
    if (!this.shown) return noChange;
    const { map, design: drawn } = this.shown;
    const box = { x: 0, y: 0, width: map.chart.width, height: map.chart.height };
    const content = html`${map.sheet}${this.marks(map)}${map.overlay}`;
    const hint = this.start ? say.roadFrom(this.start) : say.hints[this.tool];
    return html`<div class="bench">
      <div class="tools" role="group" aria-label=${say.toolbox}>
        ${(Object.keys(toolIcons) as Tool[]).map(
          (tool) =>
            html`<button class="quiet" aria-pressed=${tool === this.tool} @click=${() => this.take(tool)}>
              ${icon(toolIcons[tool])}<span>${say.tools[tool]}</span>
            </button>`,
        )}
        <p role="status">${hint}</p>
      </div>
      <div
        class="board"
        data-tool=${this.tool}
        @pointerdown=${this.pressed}
        @click=${this.clicked}
        @pointermove=${this.hovered}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.take(this.tool)}
      >
        ${viewport({ box, label: words.tabs.board, language, content, embedded: false })}
      </div>
      <div class="inspector">
        ${this.tool === 'kind' ? this.brush(drawn) : nothing}${inspector(drawn, this.line, this)}
      </div>
    </div>`;
  }

  point(card?: Card): void {
    this.shown?.map.showRoute(card as Contract);
  }

  pick(id?: LineId): void {
    this.picked = id;
    if (this.line) void this.workspace.point(this.line.span);
    this.workspace.frame.changed();
  }

  addCity(point?: Point): void {
    this.inTurn(async ({ design, map }) => {
      const spot = point ?? map.freePoint();
      if (point && !map.isFree(spot)) return this.workspace.frame.tell(say.crowded);
      const name = freeName(words.placeholders.city, namesIn(design));
      const fields = { name, at: map.locationAt(spot) };
      await this.workspace.change(...map.pins(design.lines('place')), { do: 'add', kind: 'city', fields });
      await this.pickWhere<Place>('place', (made) => made.name === name);
      focusSoon('.inspector .details input');
    });
  }

  addRoad(from: string, to: string): void {
    this.inTurn(async ({ design, map }) => {
      const joins = (road: Road) => [road.from, road.to].includes(from) && [road.from, road.to].includes(to);
      const fields = { from, to, spaces: Array(map.spacesBetween(from, to)).fill('.').join(' ') };
      if (!map.chart.board.roads.some(joins))
        await this.workspace.change(...map.pins(design.lines('place')), { do: 'add', kind: 'road', fields });
      await this.pickWhere('road', joins);
    });
  }

  async remove(line: Line): Promise<void> {
    const count = (design: Design) => (['road', 'deck contracts'] as const).map((group) => design.lines(group).length);
    const before = count(this.workspace.design!);
    this.pick();
    if (!(await this.workspace.change({ do: 'remove', line }))) return;
    const [roads, contracts] = count(this.workspace.design!).map((left, i) => before[i] - left);
    if (line.group === 'place' && roads + contracts > 0)
      this.workspace.frame.tell(say.removed(line.fields.name, roads, contracts));
    document.querySelector<HTMLElement>('.inspector select')?.focus();
  }

  private get line(): Line | undefined {
    return this.picked && this.shown?.design.lines(this.picked.group)[this.picked.index];
  }

  private draw(design: Design): Promise<void> {
    if (design === this.wanted || design.game.engine !== 'haulage') return this.drawing;
    this.wanted = design;
    const redraw = async () => {
      if (design !== this.wanted) return;
      const map = await LiveMap.of(design.game as HaulageRuleset, this.shown?.map);
      if (!this.shown && !map.chart.points[0]) this.tool = 'city';
      if (!map.chart.spaces.indexOf.has(this.start!)) this.start = undefined;
      this.shown = { design, map };
      this.workspace.frame.changed();
    };
    return (this.drawing = this.drawing.then(redraw).catch(reportError));
  }

  /** Each gesture works on the map that the one before it left. */
  private inTurn(gesture: (shown: { design: Design; map: LiveMap }) => unknown): void {
    const turn = async () => {
      await this.workspace.analysis();
      await this.draw(this.workspace.design!);
      await gesture(this.shown!);
    };
    this.gestures = this.gestures.then(turn).catch(reportError);
  }

  private async pickWhere<Made>(group: 'place' | 'road', is: (made: Made) => boolean): Promise<void> {
    await this.draw(this.workspace.design!);
    this.pick(this.shown!.design.lines<Made>(group).find(({ made }) => made && is(made)));
  }

  private take(tool: Tool): void {
    [this.tool, this.start] = [tool, undefined];
    this.shown!.map.lay();
    this.workspace.frame.changed();
  }

  private brush(design: Design) {
    const kinds = kindsFor(design, 'place');
    if (!kinds.includes(this.kind!)) this.kind = kinds[0];
    const make = async (name: string) =>
      (await this.workspace.change({ do: 'add', kind: 'kind', fields: { name } })) &&
      this.inTurn(() => ((this.kind = name), this.workspace.frame.changed()));
    return html`<div class="brush">
      ${
        this.kind
          ? labelled(
              select,
              say.paintWith,
              this.kind,
              kinds.map((kind) => [kind, spoken(kind)]),
              (kind) => (this.kind = kind),
            )
          : nothing
      }
      ${namer(hand.kinds.fresh, hand.add, make, hand.kinds.example)}
    </div>`;
  }

  /** What is picked. A place's ring takes the keys that move it. */
  private marks({ chart }: LiveMap) {
    const { line, start } = this;
    const name = start ?? (line?.group === 'place' ? (line.made as Place | undefined)?.name : undefined);
    const point = name === undefined ? undefined : chart.pointOf(name);
    const road = line?.group === 'road' && !start ? chart.roads[this.roadsIn().indexOf(line.made as Road)] : undefined;
    return html`<svg class="picked" viewBox="0 0 ${chart.width} ${chart.height}">
      ${road ? svg`<path d=${road} />` : nothing}
      ${point ? svg`<circle cx=${point.x} cy=${point.y} r=${cityRadius + 5} tabindex="0" role="button" aria-label=${say.handle(name!)} @keydown=${this.keyDown} @keyup=${this.keyUp} />` : nothing}
    </svg>`;
  }

  private roadsIn = () => (this.shown!.design.game as HaulageRuleset).board.roads;

  private readonly keyDown = (press: KeyboardEvent): void => {
    const [line, { map }, step] = [this.line as Line<Place> | undefined, this.shown!, arrows[press.key]];
    if (line?.group !== 'place') return;
    if (press.key === 'Delete' || press.key === 'Backspace') void this.remove(line);
    if (press.key === 'Enter') focusSoon('.inspector .details input');
    if (!step) return;
    press.preventDefault();
    const { x, y } = map.chart.pointOf(line.made!.name);
    this.nudge = { x: this.nudge.x + step.x, y: this.nudge.y + step.y };
    map.ghost({ x: x + this.nudge.x, y: y + this.nudge.y }, map.neighboursOf(line.made!.name));
  };

  private readonly keyUp = (): void => {
    const { nudge, line } = this;
    this.nudge = { x: 0, y: 0 };
    if (nudge.x || nudge.y) this.move(line!.fields.name, ({ x, y }) => ({ x: x + nudge.x, y: y + nudge.y }));
  };

  private move(name: string, to: (from: Point) => Point): void {
    this.inTurn(async ({ design, map }) => {
      const places = design.lines<Place>('place');
      const line = places.find(({ made }) => made?.name === name);
      const point = line && to(map.chart.pointOf(name));
      if (point && !map.isFree(point, name)) this.workspace.frame.tell(say.crowded);
      else if (point) {
        const pins = map.pins(places.filter((other) => other !== line));
        await this.workspace.change({ do: 'set', line, fields: { at: map.locationAt(point) } }, ...pins);
        await this.pickWhere<Place>('place', (made) => made.name === name);
      }
      map.lay();
    });
  }

  /** What lies under the pointer. Nothing on the viewport's own buttons. */
  private under(event: MouseEvent) {
    const { map } = this.shown!;
    if (event.composedPath().some((it) => it instanceof HTMLButtonElement)) return undefined;
    const point = map.sheet.closest<Viewport>('roadbook-viewport')!.pointAt(event);
    const reach = Math.max(cityRadius + 2, (fingertip * map.chart.width) / map.sheet.getBoundingClientRect().width);
    const marked = (name: string) => (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    const space = map.spaceNear(point, reach, this.tool === 'road');
    const place = map.chart.board.places[space!]?.name ?? marked('place') ?? undefined;
    const road = map.chart.spaces.list[space!]?.road ?? Number(marked('road') ?? NaN);
    return { point, space, place, road };
  }

  /** A press on a place drags it, or draws a road from it. It is taken before the map would pan. */
  private readonly pressed = {
    capture: true,
    handleEvent: (press: PointerEvent): void => {
      // What was typed in the form belongs to what is picked now.
      if (document.activeElement?.closest('.inspector')) (document.activeElement as HTMLElement).blur();
      const name = this.under(press)?.place;
      this.held = !!name && press.button === 0 && press.isPrimary && this.tool !== 'event' && this.tool !== 'kind';
      if (!this.held) return;
      press.stopPropagation();
      this.drag(press, name!);
    },
  };

  private drag(press: PointerEvent, name: string): void {
    const { map } = this.shown!;
    const board = press.currentTarget as HTMLElement;
    const window = map.sheet.closest<Viewport>('roadbook-viewport')!;
    const [home, held, drawing] = [map.chart.pointOf(name), window.pointAt(press), this.tool === 'road'];
    const ends = drawing ? [name] : map.neighboursOf(name);
    const ended = new AbortController();
    const { signal } = ended;
    let point: Point | undefined;
    const follow = (move: PointerEvent) => {
      if (!point && Math.hypot(move.clientX - press.clientX, move.clientY - press.clientY) < slack) return;
      const { x, y } = window.pointAt(move);
      point = drawing ? { x, y } : { x: home.x + x - held.x, y: home.y + y - held.y };
      map.ghost(point, ends);
    };
    const drop = (release: PointerEvent) => {
      ended.abort();
      if (point && !drawing) return this.move(name, () => point!);
      if (!drawing) return this.inTurn(() => this.pickWhere<Place>('place', (made) => made.name === name));
      const [from, to] = point ? [name, this.under(release)?.place] : [this.start, name];
      this.take('road');
      if (from && to && from !== to) this.addRoad(from, to);
      else if (point ? to === name : !from) this.start = name;
    };
    const cancel = () => (ended.abort(), map.lay());
    board.setPointerCapture(press.pointerId);
    board.addEventListener('pointermove', follow, { signal });
    board.addEventListener('pointerup', drop, { signal });
    board.addEventListener('pointercancel', cancel, { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal });
  }

  private readonly hovered = (move: PointerEvent): void => {
    const point = this.start && !move.buttons && this.under(move)?.point;
    if (point) this.shown!.map.ghost(point, [this.start!]);
  };

  private readonly clicked = (click: MouseEvent): void => {
    const found = !this.held && this.under(click);
    if (!found) return;
    const { tool, kind, workspace } = this;
    const { design, map } = this.shown!;
    const line: Line | undefined = found.place
      ? design.lines<Place>('place').find(({ made }) => made?.name === found.place)
      : design.lines('road').find(({ made }) => made && made === this.roadsIn()[found.road]);
    if (tool === 'city' && !found.place) return click.detail > 1 ? undefined : this.addCity(found.point);
    this.take(tool);
    this.pick(line);
    if (!line || click.detail > 1) return;
    const paint = (change: (line: Line) => Promise<boolean> | undefined) =>
      this.inTurn(({ design }) => change(design.lines(line.group)[line.index]));
    if (tool === 'kind' && kind)
      paint((line) => workspace.change({ do: 'mark', line, kind, on: !line.kinds.includes(kind) }));
    const step = map.chart.spaces.chains[found.road]?.indexOf(found.space!) - 1;
    if (tool === 'event') paint((line) => toggleEvent(workspace, line, step));
  };
}

function namesIn({ game }: Design): string[] {
  const { places, roads } = (game as HaulageRuleset).board;
  return [...places, ...roads].map(({ name = '' }) => name);
}
