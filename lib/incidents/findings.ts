// All that reading one source, or one range of it, has found.
import { isNonLog } from '../formats/non-logs.js'
import type { Profile } from '../formats/profile.js'
import type { ClockSetting } from '../formats/time/clock.js'
import type { Place } from '../sources/source.js'
import type { Collected } from './collector.js'
import { FOLDED, idOfTally, mergeInto, mergeTallies, type Tally } from './tally.js'

export interface Findings extends Collected {
  source: string
  place: Place
  /** Found in a folder or an archive, and not named by the user. */
  inBundle: boolean
  modified: number | null
  profile: Profile
  bytes: number
  lines: number
  hasRecords: boolean
  /** The collector's own error, if the source is nothing else. */
  notCollected: string | null
  /** The year and zone that its last lines show, where its first do not. */
  lateClock: ClockSetting | null
  /** Its last lines, if it may be a container's log. */
  tail: string[]
  /** For a log that counts time from the boot: that of its last line. */
  uptime?: number
  /** For a log that is being followed: how long it has been watched since its last record. */
  silence?: number
}

/** Whether a bundle's file adds only to the totals, as the many files of /proc and /sys in a sosreport do. */
export function saysNothing(findings: Findings): boolean {
  const { inBundle, tallies, templates, placements, spans, notCollected, profile, place, source, uptime } = findings
  if (
    !inBundle ||
    tallies.length + templates.length + placements.length > 0 ||
    notCollected !== null ||
    isNonLog(profile.format)
  )
    return false
  const mayBeContainerLog =
    place.pod !== undefined || /-[a-z0-9]{5}(?:$|[^a-z0-9])/.test(source.slice(source.lastIndexOf('/')))
  return !mayBeContainerLog && !uptime && spans.every(({ node, basis }) => node === null && basis === 'none')
}

const TALLIES_PER_INCIDENT = 20
const MOST_TEMPLATES = 50_000
const MOST_TAILS = 20_000

/** Keeps what all the sources of a scan have found within bounds. Each source's own share is bounded already. */
export class Budget {
  private readonly tallies = new Map<string, number>()
  private templates = 0
  private tails = 0

  constructor(private readonly maxIncidents: number) {}

  fit(findings: Findings): Findings {
    const over = new Set<string>()
    for (const { channel } of findings.tallies) {
      const count = (this.tallies.get(channel) ?? 0) + 1
      this.tallies.set(channel, count)
      if (count > this.maxIncidents * TALLIES_PER_INCIDENT) over.add(channel)
    }
    if (over.size > 0) {
      const kept = findings.tallies.filter(
        ({ channel }) => !over.has(channel) || !/#(?:recovered|continues)$/.test(channel),
      )
      const folded = kept.map((tally) => (over.has(tally.channel) ? { ...tally, key: FOLDED } : tally))
      const merged = new Map<string, Tally>()
      mergeInto(merged, folded, idOfTally, (a, b) => mergeTallies(a, b, findings.profile.reversed))
      findings.tallies = [...merged.values()]
    }
    this.templates += findings.templates.length
    if (this.templates > MOST_TEMPLATES && findings.templates.length > 3) {
      findings.templates = findings.templates.sort((a, b) => b.count - a.count).slice(0, 3)
      over.add('templates')
    }
    if (findings.tail.length > 0 && this.tails++ > MOST_TAILS) findings.tail = []
    if (over.size > 0) findings.overflows = [...new Set([...findings.overflows, ...over])]
    return findings
  }
}
