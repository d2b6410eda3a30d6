export const en = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Show the whole board',
  fullScreen: 'Full screen',
  keys: 'Arrow keys move the board, plus and minus zoom, and 0 shows all of it.',
  clickFirst: 'Click the board to zoom with the wheel',
  tapFirst: 'Tap the board to move it with one finger',
};
