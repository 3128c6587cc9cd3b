/** The build replaces this name: see scripts/quickjs-plugin.ts. */
declare const QUICKJS_URL: string;

export const binaryUrl = (): string => QUICKJS_URL;
