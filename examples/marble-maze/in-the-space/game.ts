import { defineGame } from 'gamespace';
import { quest } from '../partly-moved/quest.ts';
import { looks } from './looks.ts';
import { rolling } from './rolling.ts';

export const marbleMaze = defineGame({ name: 'marble-maze', version: 2, rules: [quest, rolling, looks] });
