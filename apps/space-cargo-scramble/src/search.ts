// A beam search among flights of a few straight legs. It writes over its flights, since making them was most of its cost.
import type { Vector } from '@orrery/engine'
import { advance, type Craft, createCraft, type Flight, WAYS } from './foresight.ts'
import type { Outlook } from './lookout.ts'

const LEG_STEPS = 2
/** The turns that are tried after each leg, in eighths. */
const TURNS = [0, 1, 7, 2, 6]
/** How many of the best flights go on to a second leg, and to a third. */
const BEAM = [5, 3]
/** A pirate that still has hold of the ship when a flight ends will keep it for a while. */
const STILL_DRAGGED = 400

/** The way to set off in, among `WAYS`, and what the best flight that begins so is worth. */
export interface Choice {
  readonly way: number
  readonly value: number
}

export type Search = (outlook: Outlook, from: Vector) => Choice

const blankCraft = (): Craft => createCraft({ x: 0, y: 0 }, WAYS[0])

function createFlight(ship = blankCraft(), pirates: Craft[] = []): Flight {
  return { ship, pirates, way: 0, seconds: 0, isDragged: false, best: -Infinity, value: 0 }
}

function copyCraft(to: Craft, from: Craft): void {
  to.atX = from.atX
  to.atY = from.atY
  to.wayX = from.wayX
  to.wayY = from.wayY
}

function copyFlight(to: Flight, from: Flight): void {
  copyCraft(to.ship, from.ship)
  while (to.pirates.length < from.pirates.length) to.pirates.push(blankCraft())
  for (let i = 0; i < from.pirates.length; i++) copyCraft(to.pirates[i], from.pirates[i])
  to.way = from.way
  to.seconds = from.seconds
  to.isDragged = from.isDragged
  to.best = from.best
  to.value = from.value
}

/** Makes a flight into another one, with one more leg. */
function branch(outlook: Outlook, flight: Flight, from: Flight, way: number): void {
  copyFlight(flight, from)
  flight.way = way
  flight.ship.wayX = WAYS[way].x
  flight.ship.wayY = WAYS[way].y
  for (let step = 0; step < LEG_STEPS; step++) advance(outlook, flight)
}

export function createSearch(): Search {
  const flights = WAYS.map(() => createFlight())
  const [fork, trial] = [createFlight(), createFlight()]

  function addBestLeg(outlook: Outlook, flight: Flight, isLast: boolean): void {
    copyFlight(fork, flight)
    flight.value = -Infinity
    for (const turn of TURNS) {
      branch(outlook, trial, fork, (fork.way + turn) % WAYS.length)
      if (isLast && trial.isDragged) trial.value -= STILL_DRAGGED
      if (trial.value > flight.value) copyFlight(flight, trial)
    }
  }

  return (outlook, from) => {
    const pirates = outlook.pirates.map(({ place, way }) => createCraft(place, way))
    const start = createFlight(createCraft(from, WAYS[0]), pirates)
    for (const [way, flight] of flights.entries()) branch(outlook, flight, start, way)
    let beam = flights
    for (const [leg, width] of BEAM.entries()) {
      beam = [...beam].sort((a, b) => b.value - a.value).slice(0, width)
      for (const flight of beam) addBestLeg(outlook, flight, leg === BEAM.length - 1)
    }
    const best = beam.reduce((a, b) => (b.value > a.value ? b : a))
    return { way: flights.indexOf(best), value: best.value }
  }
}
