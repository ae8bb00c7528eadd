// Written by scripts/build.js: for the source of a built-in expression, what scripts/clues.js finds in it, as JSON.
export declare const clues: string
