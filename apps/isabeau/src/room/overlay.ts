// What is in the room but on no surface: buttons in flight, the reticle and the arrow.
import { findAll, get, resource, status, type World } from '@orrery/engine'
import type { Frame, Stage } from '@orrery/engine/browser'
import { hovered } from '@orrery/engine/mechanics'
import { type Container, Graphics, Sprite, type Texture } from 'pixi.js'
import { AXES, add, dot, FACE, type FaceName, faceAt, fold, scale, type Vector3 } from '../box.ts'
import { flightOf } from '../look/flight.ts'
import { COLORS } from '../look/light.ts'
import type { Names } from '../names.ts'
import { Button, isFacing, Round } from '../systems/round.ts'
import { itemUnderGaze } from './menu.ts'
import { type Eye, project } from './optics.ts'
import type { Pose } from './pose.ts'
import { gazeOf, type Room } from './room.ts'

export type OverlaySheet = 'glow' | 'buttons' | 'arrow' | 'reticle'

/** Where the arrow leads: to a menu or to the live seal, while the player faces elsewhere. */
function faceToTurnTo(room: Room, world: World<Names>): FaceName | undefined {
  if (room.menu) return faceAt(gazeOf(room)) === room.menu.face ? undefined : room.menu.face
  const { face, phase } = resource(world, Round)
  const isWanted = status(world).outcome === 'playing' && phase !== 'breaking'
  return isWanted && !isFacing(world) ? face : undefined
}

export function createOverlay(
  room: Room,
  stage: Stage<OverlaySheet>,
  root: Container,
): (frame: Frame<Names>, pose: Pose, eyes: readonly Eye[]) => void {
  const sprites: Sprite[] = []
  const ring = root.addChild(new Graphics())
  let used = 0
  let swell = 1

  /** Shows a texture at a point of the room, `size` times as large as it would be on a wall. */
  function show(
    pose: Pose,
    eye: Eye,
    point: Vector3,
    texture: Texture,
    size: number,
    more: Partial<Sprite> = {},
  ): void {
    const seen = project(pose, eye, point)
    if (!seen || seen.x < eye.left || seen.x > eye.right) return
    sprites[used] ??= root.addChild(new Sprite({ anchor: 0.5 }))
    const plain = { visible: true, rotation: 0, tint: 0xffffff, alpha: 1, blendMode: 'normal' }
    const sprite = Object.assign(sprites[used++], plain, { texture, x: seen.x, y: seen.y }, more)
    sprite.scale.set((size * seen.scale * 2) / FACE)
  }

  function showFlights(frame: Frame<Names>, pose: Pose, eye: Eye): void {
    for (const button of findAll(frame.world, 'liveButton')) {
      const { index } = get(frame.world, button, Button)
      const flight = flightOf(frame, button, room.sinceEnd)
      if (!flight) continue
      if (flight.awake)
        show(pose, eye, flight.place, stage.textures('glow')[0], flight.size, {
          tint: COLORS[index],
          blendMode: 'add',
        })
      show(
        pose,
        eye,
        flight.place,
        stage.textures('buttons')[index * 3 + Number(flight.awake)],
        flight.size,
        { rotation: flight.spin },
      )
    }
  }

  function showArrow(
    { time, reducedMotion }: Frame<Names>,
    pose: Pose,
    eye: Eye,
    face: FaceName,
  ): void {
    const [x, y] = [dot(AXES[face][0], pose.right), dot(AXES[face][0], pose.up)]
    // For a wall right behind, turning is easier than leaning over backward.
    const angle =
      face !== 'ceiling' && dot(AXES[face][0], pose.forward) < -0.5
        ? x < 0
          ? Math.PI
          : 0
        : Math.atan2(y, x)
    const away = 0.3 + (reducedMotion ? 0 : 0.03 * Math.sin(time * 6))
    const point = add(
      add(pose.forward, pose.right, Math.cos(angle) * away),
      pose.up,
      Math.sin(angle) * away,
    )
    show(pose, eye, scale(point, 0.9), stage.textures('arrow')[0], 0.9, { rotation: -angle })
  }

  /** It lies on the surface that is looked at, so that both eyes agree on it. */
  function showReticle(pose: Pose, eye: Eye): void {
    const point = fold(gazeOf(room))
    const size = 0.66 * swell * Math.sqrt(dot(point, point))
    show(pose, eye, point, stage.textures('reticle')[0], size)
    const seen = project(pose, eye, point)
    if (!seen || room.dwell <= 0) return
    const radius = (size * seen.scale * 72) / FACE
    ring
      .moveTo(seen.x, seen.y - radius)
      .arc(seen.x, seen.y, radius, -Math.PI / 2, (room.dwell * 4 - 1) * (Math.PI / 2))
    ring.stroke({ color: 0xffc95e, width: 4 })
  }

  return (frame, pose, eyes) => {
    const isPlaying = status(frame.world).outcome === 'playing' && !room.menu
    const isOverSomething = isPlaying
      ? hovered(frame.world) !== undefined
      : itemUnderGaze(room) !== undefined
    swell += ((isOverSomething ? 1.7 : 1) - swell) * 0.3
    const wanted = faceToTurnTo(room, frame.world)
    used = 0
    ring.clear()
    for (const eye of eyes) {
      if (!room.menu) showFlights(frame, pose, eye)
      if (wanted) showArrow(frame, pose, eye, wanted)
      if (isPlaying || room.menu) showReticle(pose, eye)
    }
    for (const sprite of sprites.slice(used)) sprite.visible = false
  }
}
