// The template of an unexplained record: its first words, less those that vary. It is a function of that one
// record, with no learning, so it is the same in any worker and any order.
import type { Entry } from '../formats/entry.js'
import { readable } from '../formats/readable.js'
import type { Texts } from '../match/texts.js'

const MOST_WORDS = 24
const MOST_CHARACTERS = 600

/** It builds no string, as it runs on every error line. Records with one hash have one template. */
export const templateHash = (entry: Entry, texts: Texts): number =>
  texts.templateHash(entry, MOST_WORDS, MOST_CHARACTERS)

const WORD = /[\w./-]+/g

export function templateOf({ payload, bodyAt }: Entry): string {
  const body = payload.slice(bodyAt, bodyAt + MOST_CHARACTERS)
  let end = 0
  let words = 0
  // A digit or a slash makes the whole word a value: a number, a name with a suffix, an address, a path.
  let kept = ''
  WORD.lastIndex = 0
  for (let word = WORD.exec(body); word && words++ < MOST_WORDS; word = WORD.exec(body)) {
    kept += body.slice(end, word.index) + (/[\d/]/.test(word[0]) ? '<*>' : word[0])
    end = WORD.lastIndex
  }
  const text = readable(
    (words > MOST_WORDS ? kept : kept + body.slice(end)).replace(/<\*>(?:[:@,]?<\*>)+/g, '<*>'),
  ).trim()
  return words > MOST_WORDS ? `${text} …` : text
}
