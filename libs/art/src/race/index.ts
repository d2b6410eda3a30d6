export * from './dial';
export { blockBox, cellCentre, cellCorner, cellSize, isBridge, outward, roadsOf, turned } from './geometry';
export { drawTemplate } from './monument';
export * from './pieces';
export * from './table';
export { cellPicture, drawLayout, drawTile, drawTileBack, freeCorners, tilePicture, type TileOptions } from './tile';
