// The examples in the manual, for the tests that run them.
import { readFileSync } from 'node:fs'

/** A page's code blocks in one language. */
export const blocks = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms)]
    .filter((found) => found[1] === language)
    .map((found) => found[2])
