export { checkDeterminism, type DeterminismOptions } from './determinism.ts';
export { player, type PlayerDriver } from './player.ts';
