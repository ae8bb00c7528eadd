// Opens a zip archive's members, and checks what comes out of them.
import { crc32 } from 'node:zlib'
import type { Context } from './context.js'
import { Damage } from './damage.js'
import { decoded, decompress } from './decompress.js'
import { type Extent, readExtent, within } from './extent.js'
import { inflate } from './inflate.js'
import { type Item, memberName } from './item.js'
import { Reader } from './reader.js'
import type { Compression } from './sniff.js'
import type { Source } from './source.js'
import { TempFile } from './temp.js'
import { dataOffset, zipEntries, type ZipEntry } from './zip-entries.js'

const STORED = 0
const DEFLATED = 8
const OTHER_METHODS: Record<number, Compression | undefined> = { 12: 'bzip2', 93: 'zstd', 95: 'xz' }

/** The members can be read for as long as `use` runs. */
export async function* withZipMembers(
  archive: Item,
  context: Context,
  use: (members: AsyncIterable<Item>) => AsyncIterable<Source>,
): AsyncGenerator<Source> {
  if (archive.extent) return yield* use(zipMembers(archive, archive.extent, true, context))
  const temp = new TempFile(context)
  try {
    const copy = await temp.append(archive)
    yield* use(zipMembers(archive, copy, copy.whole, context))
  } finally {
    temp.close()
  }
}

async function* zipMembers(archive: Item, zip: Extent, whole: boolean, context: Context): AsyncGenerator<Item> {
  let stored = 0
  let encrypted = 0
  for await (const entry of zipEntries(archive.name, zip, whole, context)) {
    context.countMember()
    await context.breathe()
    if (!entry.isFile) continue
    // Members that share their bytes expand without any one of them showing a high ratio.
    stored += Math.min(entry.compressedSize, zip.length)
    if (stored > 2 * zip.length) throw new Damage('corrupt', "the zip archive's members overlap")
    if (entry.encrypted) encrypted++
    else {
      const name = memberName(archive.name, entry.path)
      let member: Item | undefined
      try {
        member = openEntry({ ...archive, name, modified: entry.modified }, zip, entry, context)
      } catch (error) {
        context.report(name, error)
      }
      if (member) yield member
    }
  }
  if (encrypted > 0) {
    throw new Damage('unsupported', `it has encrypted members (${encrypted}); unzip it and scan the result`)
  }
}

function openEntry(member: Item, zip: Extent, entry: ZipEntry, context: Context): Item {
  const { method, size } = entry
  const extent = within(zip, dataOffset(zip, entry.offset), entry.compressedSize)
  const packed = { ...member, size: extent.length, reader: new Reader(readExtent(extent, context)), extent }
  let plain: Item
  if (method === STORED) plain = packed
  else if (method === DEFLATED)
    plain = decoded(packed, context, (usage) => inflate(packed.reader, size ?? Infinity, usage))
  else if (OTHER_METHODS[method]) plain = decompress(packed, OTHER_METHODS[method], context)
  else throw new Damage('unsupported', `it is packed by zip method ${method}; unzip it and scan the result`)
  // No extent, since what is read around the reader would escape the checksum.
  return { ...plain, size, extent: undefined, reader: new Reader(checked(plain.reader, entry)) }
}

async function* checked(reader: Reader, { checksum }: ZipEntry): AsyncGenerator<Buffer> {
  let sum = 0
  try {
    for (let chunk; (chunk = await reader.next());) {
      sum = crc32(chunk, sum)
      yield chunk
    }
  } finally {
    await reader.close()
  }
  if (checksum !== null && sum !== checksum) {
    throw new Damage('corrupt', 'its zip checksum is wrong, so some of the text may be garbled or lost')
  }
}
