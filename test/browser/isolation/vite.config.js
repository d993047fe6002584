import { sourceAliases } from '../../../scripts/entries.js';

export default { resolve: { alias: sourceAliases } };
