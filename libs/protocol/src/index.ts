export * from './ahead';
export * from './keyring';
export * from './limits';
export { socketUrl } from './transport';
export * from './lobby';
export * from './messages';
export * from './patch';
export * from './room';
