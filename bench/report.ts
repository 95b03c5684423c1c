/** How a program that is being measured talks to the benchmark. */
export function report(event: string, fields: object = {}): void {
  console.log(JSON.stringify({ event, ...fields }))
}
