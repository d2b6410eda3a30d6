/* What `roadbook/server` gives. The command needs more, and takes it from the index. */
export { attach, type GameServer, type Limits, type ServerOptions } from './index';
