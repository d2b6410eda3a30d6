import { toDom, type Box, type Point } from '@roadbook/art';
import { drawBoard, drawRoute } from '@roadbook/art/haulage';
import { html, nothing, svg } from 'lit';
import { icon } from '../base/icons';
import { liveryStyle } from '../table/livery';
import { viewport, type Viewport } from '../viewport';
import { drawn } from './cards';
import type { TableModel } from './model';
import { crateIcon, flagIcon } from './icons';
import { over, targets, targetsOf } from './targets';
import { Trucks } from './trucks';

/** Pixels to a board unit at which neighbouring spaces are far enough apart for a finger. */
const fingerZoom = 1.05;
/** Below this, the whole map is too small to choose a stop on. */
const leastZoom = 0.55;

function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The map with everything on it. It keeps in sight whatever is being chosen, and any truck that drives. */
export class MapView {
  private readonly trucks: Trucks;
  private readonly box: Box;
  private readonly sheet: SVGElement;
  private toReveal: Point[] = [];
  /** What the last action gained or cost each player, to show over their trucks. */
  private takings: unknown[] = [];
  private money: number[] = [];
  private lastTargets = '';

  constructor(private readonly model: TableModel) {
    const { chart, ruleset } = model;
    this.trucks = new Trucks(model);
    this.box = { x: 0, y: 0, width: chart.width, height: chart.height };
    this.sheet = toDom(drawBoard(chart, { title: ruleset.title }));
  }

  changed(): void {
    const { view, mine, frame, words } = this.model;
    this.takings = view.players.map(({ money, space }, i) => {
      const change = frame.scene.fresh.length && space ? money - (this.money[i] ?? money) : 0;
      const text = `${change > 0 ? '+' : ''}${words.money(change)}`;
      return change
        ? html`<b class="takings ${change < 0 ? 'loss' : ''}" .style=${over(this.model, space!)}>${text}</b>`
        : nothing;
    });
    this.money = view.players.map(({ money }) => money);
    this.toReveal = this.trucks.changed();
    if (view.auction) this.revealRoute(view.auction.contract);
    else if (this.model.may('auction').length) this.reveal(view.display.flatMap((id) => this.routeOf(id)));
    else if (!this.toReveal.length && view.actions.length && mine?.space) this.reveal([mine.space]);
  }

  reveal(spaces: string[]): void {
    this.toReveal = spaces.map(this.model.chart.pointOf);
  }

  revealRoute(contract: string): void {
    this.reveal(this.routeOf(contract));
  }

  drawn(): void {
    const { frame, chart, view } = this.model;
    const window = frame.root.querySelector<Viewport>('roadbook-viewport')!;
    this.trucks.drawn();

    const stops = targetsOf(this.model).map(([space]) => space);
    const driving = view.decision === 'turn' || view.decision === 'freeDrive';
    if (stops.length && stops.join() !== this.lastTargets && driving) {
      const small = Math.min(window.clientWidth / chart.width, window.clientHeight / chart.height) < leastZoom;
      // A rule may have the player move another's truck.
      const { space } = view.players[(view.script?.player ?? view.deciding!) - 1];
      window.reveal(boxAround([...stops, space!].map(chart.pointOf)), small ? fingerZoom : undefined);
    } else if (this.toReveal.length) window.reveal(boxAround(this.toReveal));
    this.lastTargets = stops.join();
    this.toReveal = [];
  }

  render() {
    const { model, box } = this;
    const { view, chart, frame, words, look } = model;
    const shown = model.pointed ?? model.pressed?.contract ?? view.auction?.contract;
    const piece = (space: string, picture: unknown) => {
      const { x, y } = chart.pointOf(space);
      return svg`<g transform="translate(${x} ${y})"><g class="piece">${picture}</g></g>`;
    };
    const content = html`${this.sheet}${model.overlay?.()}
      <svg class="pieces" viewBox="0 0 ${box.width} ${box.height}" aria-hidden="true">
        <g class="route">${shown ? drawn([shown], () => drawRoute(chart, this.routeOf(shown))) : nothing}</g>
        ${view.roadWorks && piece(view.roadWorks, drawn([], look.drawRoadWorks))}
        ${view.jams.map(({ space, player }) =>
          piece(
            space,
            drawn([player], () => look.drawJam(player)),
          ),
        )}
        ${this.trucks.render()}
      </svg>
      <div class="errands" aria-hidden="true" .style=${liveryStyle(view.viewer ?? 1)}>
        ${this.errands()}${this.takings}
      </div>
      ${targets(model)}`;
    return viewport({ box, label: words.map, language: frame.language, content, docked: true });
  }

  private routeOf(contract: string): string[] {
    const { from, to } = this.model.contract(contract);
    return this.model.route(from, to);
  }

  /** A crate beside each city where the viewer has goods to fetch, and a flag where they are to go. */
  private errands() {
    const errands = this.model.errands();
    return [...new Set(errands.map(({ city }) => city))].map((city) => {
      const kinds = new Set(errands.filter((errand) => errand.city === city).map(({ loaded }) => loaded));
      const { labels, spaces, pointOf } = this.model.chart;
      const name = labels.find(({ place }) => place === spaces.indexOf.get(city))?.box;
      const nameIsAbove = name && name.y + name.height < pointOf(city).y;
      return html`<span class=${nameIsAbove ? 'below' : ''} .style=${over(this.model, city)}>
        ${[...kinds].map((loaded) => html`<i class=${loaded ? '' : 'crate'}>${icon(loaded ? flagIcon : crateIcon)}</i>`)}
      </span>`;
    });
  }
}
