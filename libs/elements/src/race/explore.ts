import { outward, roadsOf } from '@roadbook/art/race';
import type { Site } from '@roadbook/runtime';
import type { Cell, Side } from '@roadbook/ruleset';
import { html } from 'lit';
import { button } from '../base/controls';
import { reveal } from './camera';
import { keyOf, type TableModel } from './model';
import { targetsOf, whyNotAt } from './targets';

const beside = ({ row, column }: Cell, side: Side): Cell => ({
  row: row - outward[side].y,
  column: column + outward[side].x,
});

export const within = ({ row, column }: Cell, block: Pick<Site, 'row' | 'column' | 'rows' | 'columns'>) =>
  row >= block.row && row < block.row + block.rows && column >= block.column && column < block.column + block.columns;

export const onCourse = ({ course }: TableModel, cell: Cell) => within(cell, { row: 0, column: 0, ...course });

/** What lies on a cell, if anything does. */
function contents(model: TableModel, cell: Cell): string | undefined {
  const { view, names, course, frame } = model;
  const words = model.words.explore;
  const site = view.sites.find((it) => within(cell, it));
  const laid = model.laidAt(cell);
  if (site)
    return words[site.built.some((it) => it.join() === keyOf(cell)) ? 'piece' : 'reserved'](
      model.tileOf(site.tile).title,
    );
  if (!laid) return course.blocked.some((it) => keyOf(it) === keyOf(cell)) ? words.blocked : undefined;
  const [, , id, turn, ...under] = laid;
  const tile = model.tileOf(id);
  const cars = view.players.flatMap(({ car }, i) =>
    car && keyOf(car) === keyOf(cell)
      ? [words.car(frame.nameOf(i + 1), car.from ? names.sides[car.from] : undefined)]
      : [],
  );
  return [names.tile(tile, roadsOf(tile, turn)), ...(under.length ? [words.covers(under.length)] : []), ...cars].join(
    '; ',
  );
}

export const describe = (model: TableModel, cell: Cell) =>
  `${model.names.cell(cell).replace(/^./, (first) => first.toUpperCase())}: ${contents(model, cell) ?? model.words.explore.empty}.`;

function openEnds(model: TableModel): string[] {
  return model.view.laid.toReversed().flatMap(([row, column, id, turn]) =>
    roadsOf(model.tileOf(id), turn)
      .flatMap(({ sides }) => sides)
      .filter(
        (side) => onCourse(model, beside({ row, column }, side)) && !contents(model, beside({ row, column }, side)),
      )
      .map((side) => model.words.explore.end(model.names.cell({ row, column }), model.names.sides[side])),
  );
}

/** The table in words: a walk from cell to cell, and lists of what matters most. */
export function explore(model: TableModel) {
  const { view, names, course, frame } = model;
  const words = model.words.explore;
  const home = model.racer.car ?? { row: 0, column: course.columns >> 1 };
  const here = model.cursor ?? home;
  const visit = (cursor: Cell) => {
    model.set({ cursor });
    reveal(model, [cursor]);
  };
  const step = (side: Side) =>
    button({
      label: words.go(names.sides[side]),
      whyNot: onCourse(model, beside(here, side)) ? undefined : frame.narrator.refusal('offTable'),
      press: () => visit(beside(here, side)),
    });
  const doable = targetsOf(model).find((target) => keyOf(target) === keyOf(here));
  const list = (heading: string, items: string[]) =>
    html`<h3>${heading}</h3>
      <ul>
        ${(items.length ? items : [words.none]).map((item) => html`<li>${item}</li>`)}
      </ul>`;
  const monument = (site: Site) =>
    `${model.tileOf(site.tile).title}, ${names.block(site)}: ${words.built(site.built.length, site.rows * site.columns)}`;
  return html`<div class="stack explore">
    <p>${names.course(course.rows, course.columns)}. ${words.bearings(course.rows - 1)}</p>
    <div class="row" role="group" aria-label=${words.walk}>
      ${(['N', 'S', 'W', 'E'] as const).map(step)}${button({ label: words.toCar, press: () => visit(home) })}
    </div>
    <p role="status">
      ${describe(model, here)} ${doable ? frame.narrator.action(doable.choice) : model.held && whyNotAt(model, here)}
    </p>
    ${list(
      words.cars,
      view.players.flatMap(({ car }) => (car ? [describe(model, car)] : [])),
    )}
    ${list(words.ends, openEnds(model))} ${list(words.monuments, view.sites.map(monument))}
  </div>`;
}
