import { define } from './base/define';
import { RoadbookGame } from './game/game';

define('roadbook-game', RoadbookGame);

export { RoadbookGame };
