// Written by `orrery levels`, from the JSON files in this folder.
import level1 from "./01-first-haul.json" with { type: 'json' }
import level2 from "./02-bulkheads.json" with { type: 'json' }
import level3 from "./03-rock-garden.json" with { type: 'json' }
import level4 from "./04-slow-starter.json" with { type: 'json' }
import level5 from "./05-side-doors.json" with { type: 'json' }
import level6 from "./06-ghost-ship.json" with { type: 'json' }
import level7 from "./07-rush-hour.json" with { type: 'json' }
import level8 from "./08-the-hold.json" with { type: 'json' }
import level9 from "./09-crossfire.json" with { type: 'json' }
import level10 from "./10-pirate-haven.json" with { type: 'json' }

export const files: Record<string, unknown> = {
  "01-first-haul.json": level1,
  "02-bulkheads.json": level2,
  "03-rock-garden.json": level3,
  "04-slow-starter.json": level4,
  "05-side-doors.json": level5,
  "06-ghost-ship.json": level6,
  "07-rush-hour.json": level7,
  "08-the-hold.json": level8,
  "09-crossfire.json": level9,
  "10-pirate-haven.json": level10,
}
