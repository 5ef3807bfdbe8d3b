// The player's settings and choices, as the screens show and change them.
import { labelOf, ownActions, usedDirections } from '../input/controls.ts'
import { bindingsOf, rebind } from '../input/keyboard.ts'
import type { Action } from '../systems/input/actions.ts'
import type { App } from './app.ts'
import { keysOf, loneKit } from './control-words.ts'
import { chosenOptions, type Progress } from './saves/progress.ts'
import type { PickerProps, Way } from './screens/panel.ts'
import type { BindingProps, SettingsProps } from './screens/settings.ts'
import type { Choice } from './shell.ts'

function change(app: App, values: Partial<Progress>): void {
  app.save.update((progress) => Object.assign(progress, values))
  app.audio.setVolumes(app.save.current.music, app.save.current.effects)
  app.stale = true
}

/** Makes a change that the screen must be built again to show. */
function changeAndShow(app: App, values: Partial<Progress>): void {
  change(app, values)
  app.menus.refresh()
}

function motionPicker(app: App): PickerProps {
  const labels = { system: 'As the system', reduced: 'Reduced', full: 'Full' } as const
  const options = (['system', 'reduced', 'full'] as const).map((motion) => ({
    label: labels[motion],
    picked: app.save.current.motion === motion,
    press: () => changeAndShow(app, { motion }),
  }))
  return { label: 'Motion', options }
}

/** The game's own choices that belong on a screen. */
export function choicesOn(app: App, screen: Choice['screen']): PickerProps[] {
  const chosen = chosenOptions(app.shell, app.save.current)
  const own = (app.shell.choices ?? []).filter((choice) => choice.screen === screen)
  return own.map(({ option, label, values }) => ({
    label,
    options: values.map(({ value, label: name, locked: lockOf }) => {
      const locked = lockOf?.(app.save.current)
      const press = (): void => {
        if (locked) app.page.toast(locked)
        else changeAndShow(app, { options: { ...app.save.read().options, [option]: value } })
      }
      return { label: name, picked: chosen[option] === value, locked, press }
    }),
  }))
}

/** The saved keys that are for the halves of the keyboard, which a lone player's changes leave alone. */
function keysOfHalves({ game, save }: App): Progress['keys'] {
  const own = bindingsOf(game, {})
  return Object.fromEntries(Object.entries(save.read().keys).filter(([name]) => !(name in own)))
}

function bindingOf(app: App, action: Action): BindingProps {
  return {
    name: labelOf(action, app.controls, app.hub.turned),
    keys: keysOf(app, loneKit(app).bindings, action),
    rebind(code) {
      const own = bindingsOf(app.game, {})
      const all = rebind(bindingsOf(app.game, app.save.read().keys), action.name, code)
      const changed = Object.entries(all).filter(
        ([name, keys]) => String(keys) !== String(own[name]),
      )
      changeAndShow(app, { keys: { ...keysOfHalves(app), ...Object.fromEntries(changed) } })
    },
  }
}

/** A run keeps the options that it began with. This says so of each that has been changed since. */
function restartNotes({ shell, save, session, phase }: App): string[] {
  if (phase !== 'paused' || session.challenge) return []
  const chosen = chosenOptions(shell, save.current)
  const { options = {} } = session.tape.setup
  return (shell.choices ?? [])
    .filter(({ option, screen }) => screen === 'settings' && option in options)
    .filter(({ option }) => options[option] !== chosen[option])
    .map(({ label }) => `${label} changes when you restart.`)
}

/** The way to full screen and back, where the browser has one. */
export function fullScreenWays({ page }: App): Way[] {
  const toggle = (): void => {
    const asked = document.fullscreenElement
      ? document.exitFullscreen()
      : page.root.requestFullscreen()
    asked.catch(() =>
      page.toast('The browser allows full screen only after a key press, a click or a tap.'),
    )
  }
  return document.fullscreenEnabled ? [['Full screen', toggle]] : []
}

export function settingsOf(app: App): SettingsProps {
  const { music, effects } = app.save.current
  const actions = [...usedDirections(app.game, app.controls), ...ownActions(app.game)]
  const hasKeys = app.device !== 'touch'
  const forTwo: Way = ['Keys for two', () => app.withParty((party) => party.editKeys())]
  return {
    volumes: [
      { label: 'Music', volume: music, change: (volume) => change(app, { music: volume }) },
      { label: 'Effects', volume: effects, change: (volume) => change(app, { effects: volume }) },
    ],
    pickers: [motionPicker(app), ...choicesOn(app, 'settings')],
    notes: restartNotes(app),
    bindings:
      hasKeys && !app.session.driver.isSeated
        ? actions.map((action) => bindingOf(app, action))
        : [],
    more: [...(hasKeys && app.game.players.max > 1 ? [forTwo] : []), ...fullScreenWays(app)],
    resetKeys: () => changeAndShow(app, { keys: keysOfHalves(app) }),
    back: app.menus.back,
  }
}
