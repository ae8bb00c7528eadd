// Chooses the few records that a report shows.
import { cleanLine } from '../formats/line.js'
import { isoTime } from './iso-time.js'
import type { Evidence } from './report.js'
import { clipped } from './sighting.js'
import type { From, Surveyed } from './survey.js'
import type { Count, Sighting } from './tally.js'

const MOST_EVIDENCE = 4

export interface Seen {
  sighting: Sighting
  from: Surveyed
}

function inOrder(a: Seen, b: Seen): number {
  const [own, other] = [a.from.findings, b.from.findings]
  const byLine = (a.sighting.line - b.sighting.line) * (own.profile.reversed ? -1 : 1)
  return a.sighting.time - b.sighting.time || (own.source < other.source ? -1 : own.source > other.source ? 1 : byLine)
}

/** The first record, the last, and a few between, in time order. Records without a time stand in only where none has one. */
export function chooseSightings(counts: From<Count>[]): Seen[] {
  const timed = counts.filter((count) => count.basis !== 'none')
  const seen: Seen[] = []
  for (const { first, last, from } of timed.length > 0 ? timed : counts) {
    seen.push({ sighting: first, from })
    if (last.line !== first.line) seen.push({ sighting: last, from })
  }
  seen.sort(inOrder)
  return seen.length <= MOST_EVIDENCE ? seen : [...seen.slice(0, MOST_EVIDENCE / 2), ...seen.slice(-MOST_EVIDENCE / 2)]
}

const linesOf = (text: string): string[] => text.split('\n').slice(0, -1).map(cleanLine)

export function evidenceOf({ sighting, from }: Seen, withContext: boolean): Evidence {
  const { line, time, text, matched, context } = sighting
  const evidence: Evidence = { source: from.findings.source, line, time: isoTime(time), text }
  if (matched) evidence.matched = matched
  if (withContext && (context?.before || context?.after)) {
    const before = linesOf(context.before)
    evidence.context = [...before, text.split('\n', 1)[0], ...linesOf(context.after)].map(clipped)
    evidence.contextLine = line - before.length
  }
  return evidence
}
