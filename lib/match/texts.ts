// Lends the kernel's memory to one record's text at a time, and to the clues that are looked for in it.
import type { Entry } from '../formats/entry.js'
import { readable } from '../formats/readable.js'
import type { Sieve } from './sieve.js'
import { type Clue, Text } from './text.js'

const SEARCHABLE = /^[ -~]+$/
/** What an escape, a curly quote or a tab may become. */
const RESPELLED = /[ "'&<>]/

export class Texts {
  private readonly clues = new Map<string, Clue | null>()
  private cluesEnd: number

  /** Tests do without clues, to show that they change no report. */
  constructor(
    private readonly sieve: Sieve,
    private readonly usesClues = true,
  ) {
    this.cluesEnd = sieve.clueArea.start
  }

  /** It is good until the next one is made, and after that for its `lasting` string alone. */
  of(entry: Entry): Text {
    const { payload, payloadAt, format, bodyAt } = entry
    const { sieve } = this
    const body = format === 'klog' ? bodyAt : 0
    if (payloadAt >= 0) return new Text(sieve, payload, body, payloadAt, payloadAt + payload.length)
    const end = sieve.put(payload, sieve.copyArea)
    return end < 0 ? Text.from(readable(payload, body)) : new Text(sieve, payload, body, sieve.copyArea.start, end)
  }

  /** Null if the kernel cannot look for them. */
  clueOf(phrases: readonly string[], leads = false): Clue | null {
    if (!this.usesClues) return null
    const id = `${leads}\n${phrases.join('\n')}`
    let clue = this.clues.get(id)
    if (clue === undefined) this.clues.set(id, (clue = this.newClue(phrases, leads)))
    return clue
  }

  private newClue(phrases: readonly string[], leads: boolean): Clue | null {
    const { memory, clueArea } = this.sieve
    const all = phrases.join('')
    if (phrases.includes('') || !SEARCHABLE.test(all) || this.cluesEnd + all.length > clueArea.start + clueArea.bytes)
      return null
    memory.write(all.toLowerCase(), this.cluesEnd, 'latin1')
    const places = phrases.flatMap(({ length }) => [(this.cluesEnd += length) - length, length])
    return { places, leads, isVerbatim: !RESPELLED.test(all), missedIn: 0 }
  }

  /** Equal for records whose bodies start with the same words, those with a digit or a slash aside. */
  templateHash({ payload, payloadAt, bodyAt }: Entry, mostWords: number, mostCharacters: number): number {
    const { kernel, memory, copyArea } = this.sieve
    const length = Math.min(payload.length - bodyAt, mostCharacters)
    if (payloadAt >= 0) return kernel.templateHash(payloadAt + bodyAt, payloadAt + bodyAt + length, mostWords)
    const written = memory.write(payload.slice(bodyAt, bodyAt + length), copyArea.start)
    return kernel.templateHash(copyArea.start, copyArea.start + written, mostWords)
  }
}
