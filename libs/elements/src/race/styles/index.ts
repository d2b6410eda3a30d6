import { css } from 'lit';
import { board } from './board';
import { controls } from './controls';
import { flick } from './flick';
import { layout } from './layout';
import { panels } from './panels';
import { tiles } from './tiles';

export const styles = css`
  ${layout}${board}${tiles}${controls}${panels}${flick}
`;
