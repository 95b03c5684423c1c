// Writes docs/constants.md from defaults.ts.
import { writeFileSync } from 'node:fs'
import { constantsPage } from '../game/tools/workshop/listing.ts'

writeFileSync(new URL('../docs/constants.md', import.meta.url), constantsPage())
