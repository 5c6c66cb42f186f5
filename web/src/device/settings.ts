/** The player's preferences on this device, which apply at every table. */

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const DEFAULTS = {
  name: "",
  fourColour: false,
  /** Whether to hide the cards while switching seats, for a device that is passed round. */
  curtain: false,
  notify: false,
  sounds: true,
};
type Settings = typeof DEFAULTS;

const listeners = new Set<(now: Settings) => void>();

export function settings(): Settings {
  return { ...DEFAULTS, ...recall("settings", {}) };
}

export function changeSettings(changes: Partial<Settings>): void {
  remember("settings", { ...settings(), ...changes });
  for (const listener of listeners) listener(settings());
}

export function useSettings(): Settings {
  const [now, setNow] = useState(settings);
  useEffect(() => {
    listeners.add(setNow);
    return () => {
      listeners.delete(setNow);
    };
  }, []);
  return now;
}
