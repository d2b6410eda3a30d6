export * from './palette';
export * from './svg';
export * from './text';
