import { css } from 'lit';
import { cards } from './cards';
import { dashboard } from './dashboard';
import { dock } from './dock';
import { map } from './map';
import { windows } from './windows';

export const styles = css`
  ${map}${cards}${windows}${dock}${dashboard}
`;
