// Folds the flat picture into a room: each pixel follows its ray to a face. That is true perspective
// by construction, with no mesh to warp or clip, and the lens correction costs two more terms.
import { AXES, FACE_NAMES } from '../box.ts'

export const VERTEX = `
attribute vec2 aPosition;
varying vec2 vShare;
void main() {
  vShare = aPosition;
  gl_Position = vec4(aPosition.x * 2.0 - 1.0, 1.0 - aPosition.y * 2.0, 0.0, 1.0);
}`

const TRY_EACH_FACE = FACE_NAMES.map((face, index) => {
  const [middle, right, down] = AXES[face].map((axis) => `vec3(${axis.join(', ')})`)
  return `if (dot(hit, ${middle}) >= most) place = placeOn(vec2(${index % 3}, ${Math.floor(index / 3)}), dot(hit, ${right}), dot(hit, ${down}));`
}).join('\n  ')

export const FRAGMENT = `
precision highp float;
varying vec2 vShare;
uniform sampler2D uPicture;
uniform sampler2D uSky;
uniform vec2 uSize;
uniform vec3 uRight;
uniform vec3 uUp;
uniform vec3 uForward;
// The right eye's centre, from the canvas's middle.
uniform vec2 uCentre;
// Its distance from the head's middle, and its focal length.
uniform vec2 uEye;
uniform vec2 uLens;
uniform vec3 uLightPlace;
uniform vec3 uLightColor;
// How far the lid has parted, and how far the walls have sunk, each from 0 to 1.
uniform vec2 uOpen;

// Keeping a texel away from the border stops a neighbour in the flat picture from showing as a seam.
vec2 placeOn(vec2 cell, float across, float down) {
  return (cell + clamp(vec2(across, down) * 0.5 + 0.5, 0.001, 0.999)) / vec2(3.0, 2.0);
}

void main() {
  vec2 pixel = (vShare - 0.5) * uSize;
  float side = pixel.x < 0.0 ? -1.0 : 1.0;
  vec2 tangent = vec2(pixel.x - side * uCentre.x, uCentre.y - pixel.y) / uEye.y;
  float squared = dot(tangent, tangent);
  tangent *= 1.0 + uLens.x * squared + uLens.y * squared * squared;
  vec3 ray = uForward + uRight * tangent.x + uUp * tangent.y;
  vec3 from = uRight * side * uEye.x;

  vec3 reach = (1.0 - from * sign(ray)) / max(abs(ray), 0.00001);
  vec3 hit = from + ray * min(reach.x, min(reach.y, reach.z));
  float most = max(abs(hit.x), max(abs(hit.y), abs(hit.z)));
  vec2 place = vec2(0.0);
  ${TRY_EACH_FACE}

  vec3 away = hit - uLightPlace;
  vec3 color = texture2D(uPicture, place).rgb * (vec3(0.95 - 0.07 * dot(hit, hit)) + uLightColor / (1.0 + 1.6 * dot(away, away)));

  if (hit.y > 0.9999 ? abs(hit.x) < uOpen.x : hit.y > 1.0 - 1.35 * uOpen.y) {
    vec3 way = normalize(ray);
    color = texture2D(uSky, 0.5 + 0.36 * way.xz / (1.0 + way.y)).rgb;
  }

  if (uEye.x > 0.0) color *= smoothstep(1.0, 3.0, abs(pixel.x)) * (1.0 - smoothstep(1.5, 1.9, length(tangent)));
  gl_FragColor = vec4(color, 1.0);
}`
