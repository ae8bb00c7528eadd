// Finds the config file.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { loadCatalog } from '../signatures/built-in.js'
import type { Catalog } from '../signatures/catalog.js'
import { UsageError } from '../usage.js'

export interface ConfigFlags {
  patterns?: string[]
  /** False for --no-config. */
  config?: string | false
}

function* usualPlaces(): Generator<string> {
  for (let folder = process.cwd(), inner = ''; folder !== inner; inner = folder, folder = dirname(folder)) {
    yield* ['logscan.yaml', '.logscan.yaml'].map((name) => join(folder, name))
  }
  yield join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'logscan', 'config.yaml')
  yield '/etc/logscan/config.yaml'
}

export function configFileOf({ config }: ConfigFlags): string | undefined {
  if (config === false) return undefined
  if (config === '') throw new UsageError("--config takes a file's name; --no-config uses none")
  return config ?? (process.env.LOGSCAN_CONFIG || [...usualPlaces()].find((path) => existsSync(path)))
}

export const catalogFor = (flags: ConfigFlags): Promise<Catalog> => loadCatalog(flags.patterns, configFileOf(flags))
