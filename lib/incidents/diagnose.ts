// The findings of all sources to a report.
import { version } from '../generated/version.js'
import { channelName } from '../match/channels.js'
import type { Catalog } from '../signatures/catalog.js'
import type { Problem } from '../sources/source.js'
import { absorbSuperseded } from './absorb.js'
import { linkCauses } from './causes.js'
import { ContainerLogs } from './container-log.js'
import { coverageOf, type Totals } from './coverage.js'
import { describe } from './describe.js'
import { isoTime } from './iso-time.js'
import type { Findings } from './findings.js'
import { groupBy, groupsOf, groupsTogether } from './groups.js'
import { rank } from './rank.js'
import type { Report } from './report.js'
import { Judge } from './status.js'
import { suppress } from './suppress.js'
import { survey, type SurveyOptions } from './survey.js'
import { unexplainedIn } from './unexplained.js'

/** All that reading the inputs gave. */
export interface Reading {
  inputs: string[]
  findings: Findings[]
  problems: Problem[]
  binaries: number
  /** The totals of the files that gave no findings worth keeping. */
  others?: Totals
}

export interface DiagnoseOptions extends SurveyOptions {
  cluster: string | null
  maxIncidents: number
  verbose: boolean
}

/** It changes none of the findings, so it can be run again as they grow. */
export function diagnose(reading: Reading, catalog: Catalog, options: DiagnoseOptions): Report {
  const { cluster, maxIncidents, verbose } = options
  // Whichever worker finished first, the reasoning meets the sources in one order.
  const surveyed = survey(
    reading.findings.toSorted((a, b) => (a.source < b.source ? -1 : a.source > b.source ? 1 : a.bytes - b.bytes)),
    options,
  )
  const byChannel = groupBy(surveyed.tallies, (tally) => tally.channel)
  const overflows = new Set(reading.findings.flatMap((findings) => findings.overflows))
  const groups = [...catalog.byId.values()].flatMap((signature) =>
    signature.together
      ? groupsTogether(signature, (part) => byChannel.get(channelName(signature.id, `part:${part}`)) ?? [])
      : groupsOf(signature, byChannel.get(signature.id) ?? [], maxIncidents, () => overflows.add(signature.id)),
  )
  const judge = new Judge(surveyed, byChannel)
  const logs = new ContainerLogs(surveyed.sources)
  const described = absorbSuperseded(groups).map((group) => describe(group, cluster, judge, logs))
  const { incidents, suppressed } = suppress(described, catalog.suppressions)
  linkCauses(incidents, catalog, surveyed.nodes.size)
  const { kinds, more } = unexplainedIn(surveyed, incidents)
  const { problems, binaries, others } = reading
  return {
    schemaVersion: 1,
    version,
    inputs: reading.inputs,
    incidents: rank(incidents),
    unexplained: kinds,
    nodes: [...surveyed.nodes]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, { first, last }]) => ({ name, firstSeen: isoTime(first), lastSeen: isoTime(last) })),
    coverage: coverageOf(surveyed, {
      problems,
      binaries,
      others,
      overflows,
      maxIncidents,
      moreUnexplained: more,
      verbose,
    }),
    ...(suppressed && { suppressed }),
  }
}
