export { cardSize } from '../card';
export { drawBack, drawContract, drawEvent, drawTrailer } from './cards';
export { drawBoard } from './map/board';
export { chartOf, sitesIn, type Chart, type Framing } from './map/chart';
export { cityRadius } from './map/measures';
export { drawHeat, drawRoute } from './map/overlays';
export { drawJam, drawRoadWorks, drawStop, drawTruck, icon, parkingSpot } from './pieces';
