import { labelOf, ownActions, usedDirections } from '../../input/controls.ts'
import { bindingsOf, isForOthers, rebind } from '../../input/keyboard.ts'
import type { Action } from '../../systems/input/actions.ts'
import type { App } from '../app.ts'
import { chosenOptions, type Progress } from '../saves/progress.ts'
import type { Choice } from '../shell.ts'
import { button, element } from './dom.ts'
import { keysOf } from './help.ts'
import { panel, picker, row } from './panel.ts'

function change(app: App, values: Partial<Progress>): void {
  app.save.update((progress) => Object.assign(progress, values))
  app.audio.setVolumes(app.save.current.music, app.save.current.effects)
  app.stale = true
}

function volumeSlider(app: App, label: string, key: 'music' | 'effects'): HTMLElement {
  const slider = element('input', {
    type: 'range',
    min: '0',
    max: '10',
    value: String(app.save.current[key] * 10),
  })
  slider.oninput = () => change(app, { [key]: slider.valueAsNumber / 10 })
  return element('label', 'orrery-setting', element('span', '', label), slider)
}

function motionPicker(app: App): HTMLElement {
  const labels = { system: 'As the system', reduced: 'Reduced', full: 'Full' } as const
  const options = (['system', 'reduced', 'full'] as const).map((motion) => ({
    label: labels[motion],
    picked: app.save.current.motion === motion,
    pick: () => change(app, { motion }),
  }))
  return picker('Motion', options, app)
}

/** The game's own choices that belong on a screen. */
export function choicePickers(app: App, screen: Choice['screen']): HTMLElement[] {
  const progress = app.save.current
  const chosen = chosenOptions(app.shell, progress)
  return (app.shell.choices ?? [])
    .filter((choice) => choice.screen === screen)
    .map(({ option, label, values }) => {
      const options = values.map(({ value, label: name, locked }) => ({
        label: name,
        picked: chosen[option] === value,
        locked: locked?.(progress),
        pick: () =>
          app.save.update(({ options: saved }) => Object.assign(saved, { [option]: value })),
      }))
      return picker(label, options, app)
    })
}

function keyButton(app: App, action: Action): HTMLElement {
  const name = labelOf(action, app.controls, app.hub.turned)
  const label = `${name}: ${keysOf(app, action).join(' / ')}`
  const stop = (): void => {
    made.textContent = label
    made.onkeydown = null
  }
  const take = (event: KeyboardEvent): void => {
    if (event.repeat || isForOthers(event)) return
    event.preventDefault()
    stop()
    if (event.code === 'Escape') return
    const own = bindingsOf(app.game, {})
    const all = rebind(bindingsOf(app.game, app.save.current.keys), action.name, event.code)
    change(app, {
      keys: Object.fromEntries(
        Object.entries(all).filter(([name, keys]) => String(keys) !== String(own[name])),
      ),
    })
    app.menus.refresh()
  }
  const listen = (): void => {
    made.textContent = `${name}: press a key`
    made.onkeydown = take
    made.focus()
  }
  const made = Object.assign(button(label, listen, 'is-small'), { onblur: stop })
  return made
}

/** A run keeps the options that it began with. This says so of each that has been changed since. */
function restartNotes({ shell, save, session, phase }: App): HTMLElement[] {
  if (phase !== 'paused') return []
  const chosen = chosenOptions(shell, save.current)
  const { options = {} } = session.tape.setup
  return (shell.choices ?? [])
    .filter(({ option, screen }) => screen === 'settings' && option in options)
    .filter(({ option }) => options[option] !== chosen[option])
    .map(({ label }) =>
      element(
        'p',
        { className: 'orrery-note', role: 'status' },
        `${label} changes when you restart.`,
      ),
    )
}

export function fullScreenButton({ page }: App): HTMLElement | false {
  const toggle = (): void => {
    const asked = document.fullscreenElement
      ? document.exitFullscreen()
      : page.root.requestFullscreen()
    asked.catch(() =>
      page.toast('The browser allows full screen only after a key press, a click or a tap.'),
    )
  }
  return document.fullscreenEnabled && button('Full screen', toggle, 'is-small')
}

export function settingsScreen(app: App): HTMLElement {
  const actions = [...usedDirections(app.game, app.controls), ...ownActions(app.game)]
  const resetKeys = (): void => {
    change(app, { keys: {} })
    app.menus.refresh()
  }
  const keys = row(
    actions.map((action) => keyButton(app, action)),
    button('Reset keys', resetKeys, 'is-small'),
  )
  return panel(
    'settings',
    'Settings',
    volumeSlider(app, 'Music', 'music'),
    volumeSlider(app, 'Effects', 'effects'),
    motionPicker(app),
    choicePickers(app, 'settings'),
    restartNotes(app),
    app.device !== 'touch' &&
      element(
        'div',
        { className: 'orrery-setting', role: 'group', ariaLabel: 'Keys' },
        element('span', '', 'Keys'),
        keys,
      ),
    row(
      button('Back', () => app.menus.back()),
      fullScreenButton(app),
    ),
  )
}
