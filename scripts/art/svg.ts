/** A small vocabulary for drawing in SVG. Every picture is 100 units square, whatever its size in pixels. */
import { Resvg, type RenderedImage } from '@resvg/resvg-js'
import { times } from './paths.ts'

/** Markup, drawn in order: later items lie on top. */
export type Drawing = string | readonly Drawing[]

/** A colour, spaced evenly among the others unless it comes with an offset. */
type Stop = string | readonly [offset: number, colour: string]

const EVERYWHERE = 'x="-30" y="-30" width="160" height="160"'
const definitions = new Map<string, string>()

function markup(drawing: Drawing): string {
  return typeof drawing === 'string' ? drawing : drawing.map(markup).join('')
}

function define(tag: string, attributes: string, content: Drawing): string {
  const id = `d${definitions.size}`
  const reference = `url(#${id})`
  definitions.set(reference, `<${tag} id="${id}" ${attributes}>${markup(content)}</${tag}>`)
  return reference
}

function definitionsUsedBy(text: string): string[] {
  return (text.match(/url\(#\w+\)/g) ?? []).flatMap((reference) => {
    const definition = definitions.get(reference) ?? ''
    return [definition, ...definitionsUsedBy(definition)]
  })
}

/** With an `aspect` below 1, it keeps only that share of the width, from the middle. */
export function render(drawing: Drawing, size: number, aspect = 1): RenderedImage {
  const body = markup(drawing)
  const used = [...new Set(definitionsUsedBy(body))].join('')
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size * aspect}" height="${size}" viewBox="${50 - 50 * aspect} 0 ${100 * aspect} 100"><defs>${used}</defs>${body}</svg>`
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render()
}

function stops(colours: Stop[]): string[] {
  return colours.map((stop, index) => {
    const [offset, colour] = typeof stop === 'string' ? [index / (colours.length - 1), stop] : stop
    return `<stop offset="${offset}" stop-color="${colour}"/>`
  })
}

export const downward = (...colours: Stop[]): string => define('linearGradient', 'x2="0" y2="1"', stops(colours))
export const rightward = (...colours: Stop[]): string => define('linearGradient', '', stops(colours))
export const slanting = (...colours: Stop[]): string => define('linearGradient', 'x2="0.7" y2="1"', stops(colours))
export const outward = (...colours: Stop[]): string => define('radialGradient', '', stops(colours))

/** The shading of a ball lit from the top left. */
export function domed(...colours: Stop[]): string {
  return define('radialGradient', 'cx="0.36" cy="0.3" r="0.78"', stops(colours))
}

export function fill(path: string, paint: string): string {
  return `<path d="${path}" fill="${paint}" fill-rule="evenodd"/>`
}

export function stroke(path: string, paint: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`
}

/** A filled shape with a border of the given width around it. */
export function outlined(path: string, paint: string, border: string, width = 2): Drawing {
  return [stroke(path, border, width * 2), fill(path, paint)]
}

/** A line with a border on both sides. */
export function piped(path: string, paint: string, width: number, border: string): Drawing {
  return [stroke(path, border, width + 3.6), stroke(path, paint, width)]
}

function group(attribute: string, value: string | number, content: Drawing): string {
  return `<g ${attribute}="${value}">${markup(content)}</g>`
}

export const transformed = (transform: string, ...content: Drawing[]): string => group('transform', transform, content)
export const moved = (x: number, y: number, ...content: Drawing[]): string =>
  transformed(`translate(${x} ${y})`, content)
export const turned = (angle: number, ...content: Drawing[]): string => transformed(`rotate(${angle} 50 50)`, content)
export const faded = (opacity: number, ...content: Drawing[]): string => group('opacity', opacity, content)

/** Scales a drawing and puts its centre at (x, y). */
export function placed(x: number, y: number, scale: number, ...content: Drawing[]): string {
  return transformed(`translate(${x} ${y}) scale(${scale}) translate(-50 -50)`, content)
}

/** A drawing together with its left-right reflection. */
export function mirrored(...content: Drawing[]): Drawing {
  return [content, transformed('matrix(-1 0 0 1 100 0)', content)]
}

/** Copies of a drawing, turned evenly round the centre. */
export function around(count: number, ...content: Drawing[]): Drawing {
  return times(count, (index) => turned((index * 360) / count, content))
}

export function clipped(path: string, ...content: Drawing[]): string {
  return group('clip-path', define('clipPath', '', `<path d="${path}"/>`), content)
}

/** Shows the content where the mask is white. */
export function masked(mask: Drawing, ...content: Drawing[]): string {
  return group('mask', define('mask', `maskUnits="userSpaceOnUse" ${EVERYWHERE}`, mask), content)
}

function filtered(effect: string, content: Drawing): string {
  const attributes = `filterUnits="userSpaceOnUse" ${EVERYWHERE} color-interpolation-filters="sRGB"`
  return group('filter', define('filter', attributes, effect), content)
}

export function blurred(spread: number, ...content: Drawing[]): string {
  return filtered(`<feGaussianBlur stdDeviation="${spread}"/>`, content)
}

/** Mixes a colour into a drawing, as distance or dusk does. */
export function tinted(colour: string, share: number, ...content: Drawing[]): string {
  const wash = `<feFlood flood-color="${colour}" flood-opacity="${share}"/>`
  return filtered(`${wash}<feComposite in2="SourceGraphic" operator="atop"/>`, content)
}

export function shadowed(...content: Drawing[]): string {
  return filtered(
    '<feDropShadow dx="0" dy="2" stdDeviation="1.3" flood-color="#0a0520" flood-opacity="0.55"/>',
    content,
  )
}

export function glowing(colour: string, spread: number, ...content: Drawing[]): string {
  return filtered(`<feDropShadow dx="0" dy="0" stdDeviation="${spread}" flood-color="${colour}"/>`, content)
}

/** A soft band of colour just inside a shape's edge. */
export function innerGlow(path: string, colour: string, width: number): string {
  return clipped(path, blurred(width / 2.5, stroke(path, colour, width * 2)))
}

/** Light along a shape's top edge and shade along its bottom edge, which make it look raised. */
export function bevel(path: string, depth: number, light = '#ffffff70', shade = '#00000048'): Drawing {
  const sliver = (shift: number, colour: string): string =>
    masked([fill(path, '#fff'), moved(0, shift, fill(path, '#000'))], fill(path, colour))
  return [sliver(depth, light), sliver(-depth * 1.3, shade)]
}
