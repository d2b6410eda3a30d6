import { define } from './base/define';
import { RoadbookBoard } from './board/board';
import { RoadbookCard } from './card/card';
import { RoadbookGame } from './game/game';
import { RoadbookReplay } from './replay/replay';

define('roadbook-board', RoadbookBoard);
define('roadbook-card', RoadbookCard);
define('roadbook-game', RoadbookGame);
define('roadbook-replay', RoadbookReplay);

export { RoadbookBoard, RoadbookCard, RoadbookGame, RoadbookReplay };
