import { tones } from '../../palette.ts'

export const NIGHT_LEAVES = tones('#0c1430', '#142c4c', '#225468', '#3c8480', '#80c8a8')
export const SUNNY_LEAVES = tones('#0c2820', '#17503c', '#348044', '#84b84c', '#d8ec80')
export const RED_TILES = tones('#3c1030', '#782848', '#b04858', '#e07870', '#ffb8a0')
export const BLUE_TILES = tones('#141c48', '#243c7c', '#3c68a8', '#68a0d0', '#b0e0f8')
export const SLATE = tones('#14122c', '#28284c', '#444878', '#7078a8', '#b0b8dc')
