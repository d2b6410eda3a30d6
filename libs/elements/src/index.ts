import { define } from './base/define';
import { RoadbookGame } from './game/game';
import { RoadbookReplay } from './replay/replay';

define('roadbook-game', RoadbookGame);
define('roadbook-replay', RoadbookReplay);

export { RoadbookGame, RoadbookReplay };
