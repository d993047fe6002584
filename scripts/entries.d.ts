/** Makes Vite load the package's public names from source. */
export const sourceAliases: { find: RegExp; replacement: string }[];
