/* The badges, tiles and neutral pieces that lie on a board before a game. */
import { at, el, type SvgNode } from '@roadbook/art';
import type { Chart } from '@roadbook/art/haulage';
import { drawNeutralPiece, drawPresetTiles, MapMarks } from '@roadbook/art/mechanics';
import { cellCentre } from '@roadbook/art/race';
import { courseOf, onCourse, type HaulageRuleset, type RaceRuleset } from '@roadbook/ruleset';

export const drawOnMap = (chart: Chart, ruleset: HaulageRuleset): SvgNode =>
  el(
    'g',
    {},
    new MapMarks(chart, ruleset).badges,
    ruleset.pieces?.map(({ name, starts }) => at(chart.pointOf(starts), drawNeutralPiece(ruleset, name))),
  );

export const drawOnTable = (ruleset: RaceRuleset): SvgNode =>
  el(
    'g',
    {},
    drawPresetTiles(ruleset),
    ruleset.pieces?.map(({ name, starts }) =>
      at(
        cellCentre(courseOf(ruleset), onCourse(starts, ruleset)),
        el('g', { transform: 'scale(2)' }, drawNeutralPiece(ruleset, name)),
      ),
    ),
  );
