export { default } from './playback';
