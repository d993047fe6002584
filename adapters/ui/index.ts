export { uiAdapter, type UiAdapter, type UiOptions } from './ui-adapter.ts';
