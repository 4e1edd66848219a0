// The values of a part's fields, and what a field can be refused for before any job runs.

import { useState } from "preact/hooks";
import { words } from "./words";
import type { Outcome } from "./work";

export type Setting = keyof typeof words.settings;

/** What a field needs: the job's setting that it is named after, and its value. */
export interface Bound<Value> {
  setting: Setting;
  /** Where its notes go, if several fields are named after the setting. */
  place?: string;
  value: Value;
  change: (value: Value) => void;
}

export interface Form<Values> {
  values: Values;
  set: (change: Partial<Values>) => void;
  field: <Key extends Setting & keyof Values>(setting: Key) => Bound<Values[Key]>;
}

export function useForm<Values>(initial: Values | (() => Values)): Form<Values> {
  const [values, setValues] = useState(initial);
  const set = (change: Partial<Values>) => setValues((values) => ({ ...values, ...change }));
  return {
    values,
    set,
    field: (setting) => ({
      setting,
      value: values[setting],
      change: (value) => setValues((values) => ({ ...values, [setting]: value })),
    }),
  };
}

/** A choice from a menu, or the text in the box that the menu's last choice opens. */
export interface ListedOrOwn {
  text: string;
  isOwn: boolean;
}

export const UNCHOSEN: ListedOrOwn = { text: "", isOwn: false };

export function refusal(setting: Setting, text: string): Outcome<never> {
  return { notes: [{ level: "error", setting, pieces: [{ text }] }] };
}

export function unlessNumber({ setting, value }: Bound<string>): Outcome<never> | undefined {
  return /^\d{0,9}$/.test(value.trim()) ? undefined : refusal(setting, words.notANumber);
}

export function unlessShare({ setting, value }: Bound<string>): Outcome<never> | undefined {
  const isNumber = /^(\d*\.?\d+)?$/.test(value.trim());
  return isNumber ? undefined : refusal(setting, words.readings.notAShare);
}

/** An empty box must not pass for the default. */
export function unlessFilled({ setting, value }: Bound<ListedOrOwn>): Outcome<never> | undefined {
  return value.isOwn && !value.text.trim() ? refusal(setting, words.fillIn) : undefined;
}
