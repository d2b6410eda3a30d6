/* The form beside the map. It can do all that the pointer can, but for moving a place. */
import type { Design, Line, LineId } from '@roadbook/lang/editor';
import { limits, type Place, type Road } from '@roadbook/ruleset';
import { icon } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { checkbox, faultsOf, fieldOf, input, labelled, select, type Option } from '../fields';
import { isSound } from '../in-words';
import { kindFields } from '../kinds';
import { once, tool } from '../tool';
import { hand } from '../words';
import type { Workspace } from '../workspace';

const say = hand.map;

/** A longer road is painted on the map. */
const mostSpacesShown = 60;

export interface MapActions {
  workspace: Workspace;
  pick(id?: LineId): void;
  addCity(): void;
  addRoad(from: string, to: string): void;
  remove(line: Line): unknown;
}

const roadName = ({ name, from, to, oneWay }: Road) => name ?? `${from} ${oneWay ? '→' : '–'} ${to}`;

/** A road that is written as a number stays one while its spaces are plain. */
function setSpaces(workspace: Workspace, line: Line, marks: string) {
  const counted = /^\d+$/.test(line.fields.spaces) && !marks.includes('!');
  return fieldOf(workspace, line, 'spaces')(counted ? String(marks.length) : [...marks].join(' '));
}

/** Turns a junction, or a road's space with this index, into an event space or back. */
export function toggleEvent(workspace: Workspace, line: Line, space: number): Promise<boolean> | undefined {
  if (line.kind === 'city') return void workspace.frame.tell(say.noEventInCity);
  if (line.kind === 'junction') return fieldOf(workspace, line, 'mark')(line.fields.mark ? '' : '!');
  const marks = [...(line.made as Road).spaces];
  if (marks[space]) return setSpaces(workspace, line, marks.with(space, marks[space] === '!' ? '.' : '!').join(''));
}

function placeForm(design: Design, line: Line<Place>, actions: MapActions) {
  const { workspace } = actions;
  const { name, kind } = line.made!;
  const retype = (to: string) =>
    workspace.change({
      do: 'set',
      line,
      fields: { keyword: to === 'city' ? to : 'junction', mark: to === 'event' ? '!' : '' },
    });
  const others = design
    .lines<Place>('place')
    .flatMap(({ made }): Option[] => (made && made.name !== name ? [[made.name, made.name]] : []));
  const join = (to: string) => (actions.addRoad(name, to), false);
  return html`${labelled(input, say.name, name, fieldOf(workspace, line, 'name'))}
  ${labelled(select, say.sort, kind, Object.entries(say.sorts), retype)}
  ${others[0] ? labelled(select, say.roadTo, '', [['', '…'], ...others], join) : nothing}`;
}

function roadForm(line: Line<Road>, { workspace }: MapActions) {
  const { from, to, oneWay, spaces } = line.made!;
  const resize = (length: string) => setSpaces(workspace, line, spaces.slice(0, +length).padEnd(+length, '.'));
  const turn = (way: string) =>
    workspace.change({
      do: 'set',
      line,
      fields: { arrow: way === 'both' ? '-' : '->', ...(way === 'back' && { from: to, to: from }) },
    });
  const ways: Option[] = [
    ['both', say.bothWays],
    ['on', say.onlyTo(to)],
    ['back', say.onlyTo(from)],
  ];
  return html`${labelled(input, say.length, String(spaces.length), resize, { number: true, max: limits.spaces })}
  ${
    spaces && spaces.length <= mostSpacesShown
      ? html`<fieldset class="spaces">
          <legend>${say.eventSpaces(from)}</legend>
          ${[...spaces].map((mark, i) =>
            checkbox(
              html`<span class="visually-hidden">${say.space(i + 1)}</span>${icon('warning')}`,
              mark === '!',
              () => toggleEvent(workspace, line, i),
            ),
          )}
        </fieldset>`
      : nothing
  }
  ${labelled(select, say.way, oneWay ? 'on' : 'both', ways, (way) => turn(way).then((done) => done && way !== 'back'))}
  ${labelled(input, say.roadName, line.fields.name, fieldOf(workspace, line, 'name'), { optional: true })}`;
}

export function inspector(design: Design, line: Line | undefined, actions: MapActions) {
  const listed = <Made>(group: 'place' | 'road', nameOf: (made: Made) => string) =>
    design
      .lines<Made>(group)
      .flatMap(({ made, index }): Option[] => (made ? [[`${group} ${index}`, nameOf(made), say.groups[group]]] : []));
  const options: Option[] = [['', '…'], ...listed<Place>('place', ({ name }) => name), ...listed('road', roadName)];
  const pick = (value: string) => {
    const [group, index] = value.split(' ');
    actions.pick(value ? { group: group as 'place', index: Number(index) } : undefined);
  };
  const id = line?.made ? `${line.group} ${line.index}` : '';
  const details = (line: Line) =>
    html`<div class="details">
      ${line.group === 'place' ? placeForm(design, line as Line<Place>, actions) : roadForm(line as Line<Road>, actions)}
      ${isSound(line) ? nothing : faultsOf(line)} ${kindFields(actions.workspace, design, line, 'place')}
      ${tool(
        'remove',
        line.group === 'place' ? say.removePlace : say.removeRoad,
        once(() => actions.remove(line)),
        '',
      )}
    </div>`;
  return html`<div class="finder">
      ${labelled(select, say.find, id, options, pick)}
      ${tool(
        'add',
        say.addCity,
        once(() => actions.addCity()),
        'bare',
      )}
    </div>
    ${id ? keyed(id, details(line!)) : html`<p class="aside">${say.nothingPicked}</p>`}`;
}
