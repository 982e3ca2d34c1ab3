export { createDojo as default } from './dojo-game';
