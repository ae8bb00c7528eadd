// A record made into evidence of a bounded size.
import { detached } from '../formats/detached.js'
import type { Entry } from '../formats/entry.js'
import { readable } from '../formats/readable.js'
import type { Sighting } from './tally.js'

const LONGEST_TEXT = 2000
const LEAD = 300
const LONGEST_MATCH = 300
const LONGEST_CONTEXT_LINE = 400

/** An entry given as fields is shown the way journalctl would print it, since most of its text is bookkeeping. */
function textOf({ envelope, raw, payload, node, program, pid }: Entry): string {
  if (envelope !== 'journal-fields') return raw
  return `${node === null ? '' : `${node} `}${program ?? 'unknown'}${pid === null ? '' : `[${pid}]`}: ${payload}`
}

/** A long record keeps its start and the part around the words that matched. */
function shortened(text: string, matched: string | undefined): string {
  if (text.length <= LONGEST_TEXT) return text
  const plain = matched ? readable(text) : text
  const from = (matched ? plain.indexOf(matched) : 0) - LONGEST_TEXT / 2
  if (from <= LEAD) return `${plain.slice(0, LONGEST_TEXT)}…`
  const to = from + LONGEST_TEXT - LEAD
  return `${plain.slice(0, LEAD)} … ${plain.slice(from, to)}${to < plain.length ? '…' : ''}`
}

export function sightingOf(entry: Entry, words?: string): Sighting {
  const matched = words?.slice(0, LONGEST_MATCH)
  const text = shortened(textOf(entry), matched)
  // A line that was read from the sieve's memory is a string of its own already.
  const isOwn = entry.payloadAt >= 0 && text === entry.raw
  const sighting: Sighting = { line: entry.line, time: entry.time, text: isOwn ? text : detached(text) }
  if (matched) sighting.matched = detached(matched)
  return sighting
}

export const clipped = (line: string): string =>
  line.length > LONGEST_CONTEXT_LINE ? `${line.slice(0, LONGEST_CONTEXT_LINE)}…` : line

/** Whether keeping the entry itself until the source ends would hold on to much memory. */
export const isBulky = (entry: Entry): boolean => entry.raw.length > 2 * LONGEST_TEXT || entry.object !== null
