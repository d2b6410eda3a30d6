export type { JobRunner, Remote } from './jobs';
