import type { en } from './en';

export const de: typeof en = {
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  fit: 'Ganzen Spielplan zeigen',
  fullScreen: 'Vollbild',
  keys: 'Die Pfeiltasten verschieben den Spielplan, Plus und Minus zoomen, 0 zeigt ihn ganz.',
  clickFirst: 'Erst klicken, dann mit dem Mausrad zoomen',
  tapFirst: 'Erst tippen, dann mit einem Finger verschieben',
};
