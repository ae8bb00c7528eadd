// The journal modes that spread an entry over many lines: verbose, export and json-pretty.
import { type Entry, newEntry } from './entry.js'
import { setJournalFields } from './envelopes/journal-fields.js'
import { isJournalNote } from './envelopes/syslog.js'
import { parseLeadingJson } from './json.js'
import { cleanLine, readPayload } from './line.js'
import type { Clock } from './time/clock.js'
import { readFullStamp } from './time/stamps.js'

export type MultilineMode = 'verbose' | 'export' | 'json-pretty'

const VERBOSE_HEADER = /^\w{3} \d{4}-\d\d-\d\d [\d:.]+ \S+ \[s=[0-9a-f]+;/m
const FIELD = /^( {4})?([A-Z0-9_]+)=/
const LENGTH_BYTES = 8

export function multilineModeOf(head: string): MultilineMode | null {
  if (!head.includes('__') && !head.includes(' [s=')) return null
  if (/^__(?:CURSOR=s|REALTIME_TIMESTAMP)=/m.test(head)) return 'export'
  if (VERBOSE_HEADER.test(head)) return 'verbose'
  return /^\t"__REALTIME_TIMESTAMP" : /m.test(head) ? 'json-pretty' : null
}

/** Export mode counts bytes, so its lines are pushed as latin1 and with any CR; the others' as text. */
export class MultilineJournal {
  private entry: Entry | null = null
  private values: Record<string, string> = {}
  private field = ''
  private binary: string | null = null

  constructor(
    private readonly mode: MultilineMode,
    private readonly clock: Clock,
    private readonly maxRecordBytes: number,
    private readonly onEntry: (entry: Entry) => void,
    private readonly onOtherLine: (line: string, number: number) => void,
  ) {}

  push(text: string, number: number): void {
    if (this.entry && this.entry.raw.length > 2 * this.maxRecordBytes) this.end()
    // An export that was handled as text has wrong lengths, and a field must not swallow the entries after it.
    if (this.binary !== null && text.startsWith('__CURSOR=s=')) this.end()
    if (this.binary !== null) return this.addBinary(text)
    const line = cleanLine(text)
    if (this.opens(line)) {
      this.end()
      this.entry = newEntry(number, line)
      if (this.mode === 'verbose') readFullStamp(this.entry, line, 0, this.clock)
      if (this.mode === 'export') this.addField(line)
    } else if (this.entry && this.takes(line)) {
      this.entry.raw += `\n${line}`
      if (this.mode !== 'json-pretty') this.addField(line)
      else if (line === '}') this.end()
    } else {
      this.end()
      if (line && !isJournalNote(line, true)) this.onOtherLine(this.decoded(line), number)
    }
  }

  end(): void {
    const { entry, values } = this
    if (!entry) return
    if (this.binary !== null) values[this.field] = this.binary.slice(LENGTH_BYTES).replace(/^\0+/, '')
    this.entry = this.binary = null
    this.values = {}
    for (const name in values) values[name] = this.decoded(values[name])
    entry.raw = this.decoded(entry.raw)
    setJournalFields(
      entry,
      this.mode === 'json-pretty' ? (parseLeadingJson(entry.raw).value ?? { MESSAGE: entry.raw }) : values,
    )
    readPayload(entry, this.clock)
    this.onEntry(entry)
  }

  private decoded(text: string): string {
    return this.mode === 'export' && /[\x80-\xff]/.test(text) ? Buffer.from(text, 'latin1').toString() : text
  }

  private opens(line: string): boolean {
    if (this.mode === 'export') return !this.entry && FIELD.test(line)
    return this.mode === 'verbose' ? VERBOSE_HEADER.test(line) : line === '{'
  }

  private takes(line: string): boolean {
    if (this.mode === 'export') return line !== ''
    return this.mode === 'verbose' ? line.startsWith('    ') : /^[\s}]/.test(line)
  }

  private addField(line: string): void {
    const field = FIELD.exec(line)
    if (field) this.values[(this.field = field[2])] = line.slice(field[0].length)
    else if (this.mode === 'verbose') this.values[this.field] += `\n${line.slice(this.field.length + 5)}`
    else if (/^[A-Z0-9_]+$/.test(line)) [this.field, this.binary] = [line, '']
  }

  private addBinary(line: string): void {
    const bytes = (this.binary += `${line}\n`)
    if (bytes.length <= LENGTH_BYTES) return
    const length = Buffer.from(bytes.slice(0, 4), 'latin1').readUInt32LE()
    if (bytes.length <= LENGTH_BYTES + Math.min(length, this.maxRecordBytes)) return
    this.values[this.field] = bytes.slice(LENGTH_BYTES, LENGTH_BYTES + length)
    if (this.entry) this.entry.raw += `\n${bytes.slice(0, -1)}`
    this.binary = null
  }
}
