import { portraits } from '../faces/portrait.ts'
import type { Sheet } from '../sheet.ts'
import { bruno, hazel, minty, mo, otto } from './animals.ts'
import { orla, sage } from './elders.ts'
import { glim, pip, tock, wren } from './travellers.ts'

export const cast: Sheet = {
  size: 384,
  format: 'palette',
  drawings: portraits({ pip, wren, bruno, hazel, otto, orla, tock, glim, mo, sage, minty }),
}
