import { isForOthers } from '../../input/keyboard.ts'
import { MOUSE_BUTTONS } from '../../input/mouse.ts'
import { button, element } from './dom.ts'
import { type PickerProps, panel, picker, row, setting, smallButtons, type Way } from './panel.ts'

/** A volume, from 0 to 1. */
interface VolumeProps {
  readonly label: string
  readonly volume: number
  change(volume: number): void
}

/** An action, and what its keys are called. */
export interface BindingProps {
  readonly name: string
  readonly keys: readonly string[]
  rebind(code: string): void
}

export interface SettingsProps {
  readonly volumes: readonly VolumeProps[]
  readonly pickers: readonly PickerProps[]
  readonly notes: readonly string[]
  /** Empty on a device with no keys. */
  readonly bindings: readonly BindingProps[]
  readonly more: readonly Way[]
  resetKeys(): void
  back(): void
}

function volumeSlider({ label, volume, change }: VolumeProps): HTMLElement {
  const slider = element('input', {
    type: 'range',
    min: '0',
    max: '10',
    value: String(volume * 10),
  })
  slider.oninput = () => change(slider.valueAsNumber / 10)
  return element('label', 'orrery-setting', element('span', '', label), slider)
}

/** A button that shows an action's keys, and when pressed takes another. */
export function keyButton({ name, keys, rebind }: BindingProps): HTMLElement {
  const label = `${name}: ${keys.join(' / ')}`
  const stop = (): void => {
    made.textContent = label
    made.onkeydown = made.onauxclick = made.oncontextmenu = null
    made.onclick = listen
  }
  const take = (event: KeyboardEvent): void => {
    if (event.repeat || isForOthers(event)) return
    event.preventDefault()
    stop()
    if (event.code !== 'Escape') rebind(event.code)
  }
  const takeClick = (event: MouseEvent): void => {
    const { button: number, detail, type, pointerType } = event as PointerEvent
    // A double click, a tap or a gamepad's A is no wish for the left button.
    if (pointerType === 'touch' || (type === 'click' && detail !== 1)) return
    // The right button is taken from its menu's event, which may come before or after this one.
    if (!MOUSE_BUTTONS[number] || (type === 'auxclick' && number !== 1)) return
    event.preventDefault()
    stop()
    rebind(MOUSE_BUTTONS[number].code)
  }
  const listen = (): void => {
    made.textContent = `${name}: press a key or click here`
    made.onkeydown = take
    made.onclick = made.onauxclick = made.oncontextmenu = takeClick
    made.focus()
  }
  const made = Object.assign(button(label, listen, 'is-small'), { onblur: stop })
  return made
}

export function settingsScreen(props: SettingsProps): HTMLElement {
  const { bindings } = props
  const keys = row(bindings.map(keyButton), button('Reset keys', props.resetKeys, 'is-small'))
  return panel(
    'settings',
    'Settings',
    props.volumes.map(volumeSlider),
    props.pickers.map(picker),
    props.notes.map((note) => element('p', { className: 'orrery-note', role: 'status' }, note)),
    bindings.length > 0 && setting('Keys', keys),
    row(button('Back', props.back), smallButtons(props.more)),
  )
}
