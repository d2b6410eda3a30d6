import { css } from 'lit';
import { overlays } from './overlays';
import { panels } from './panels';
import { players } from './players';
import { prompt } from './prompt';
import { regions } from './regions';

export const frameStyles = css`
  ${regions}${prompt}${players}${panels}${overlays}
`;
