import { css } from 'lit';
import { board } from './board';
import { controls } from './controls';
import { panels } from './panels';
import { windows } from './windows';

export const styles = css`
  ${panels}${controls}${board}${windows}
`;
